package soccer

import (
	"slices"
	"sort"

	"github.com/podium/podium/solver/internal/order"
)

// Worst returns each team's worst place, in linear time.
//
// It mirrors [Solve]. The team loses and stays on T, its points. Another game
// can lift one team above T while high + 3 > T. It can lift both by a draw while
// low + 1 > T, or by a win of the weaker while low + 3 and high exceed T. Those
// are its two bars. The bars of the team's own game are then taken out again, and
// its winning opponent is put in.
func Worst(in Input) []int32 {
	bars := make([]int32, len(in.Pairs))
	for g := range in.Games() {
		low, high := in.pointsOf(g)
		bars[2*g] = high + win
		bars[2*g+1] = max(low+draw, min(low+win, high))
	}
	places := intoPlaces(slices.Clone(bars), in.Points, 0)
	for i, team := range in.Pairs {
		total := in.Points[team]
		opponent := in.Pairs[partner(i)]
		places[team] -= exceeding(total, bars[i], bars[partner(i)])
		places[team] += exceeding(total, in.Points[opponent]+win, 0)
	}
	return places
}

// partner returns the other index of the same game in [Input.Pairs]. A game has the
// indexes 2g and 2g+1, which differ only in their lowest bit.
func partner(i int) int { return i ^ 1 }

// exceeding counts which of a and b are above total.
func exceeding(total, a, b int32) (count int32) {
	if a > total {
		count++
	}
	if b > total {
		count++
	}
	return count
}

// Opponents returns the team that each team meets.
func (in Input) Opponents() []int32 {
	opponents := make([]int32, len(in.Pairs))
	for i, team := range in.Pairs {
		opponents[team] = in.Pairs[partner(i)]
	}
	return opponents
}

// A Table ranks the teams by points.
type Table struct {
	Teams  []int32 // from the top; teams that are level keep their order
	Points []int32 // by team
}

// Standings returns the table for each team's points, in linear time.
func Standings(points []int32) Table { return Table{Teams: order.Descending(points), Points: points} }

// Row returns the index of a team in t.Teams, in O(log n).
func (t Table) Row(team int) int { return t.rowsAbove(t.Points[team], team) }

// Place returns the place of a team, in O(log n).
func (t Table) Place(team int) int32 { return 1 + int32(t.rowsAbove(t.Points[team], 0)) }

// rowsAbove counts the teams with more points, or as many and a lower number.
func (t Table) rowsAbove(points int32, team int) int {
	return sort.Search(len(t.Teams), func(row int) bool {
		other := t.Teams[row]
		return t.Points[other] < points || t.Points[other] == points && int(other) >= team
	})
}
