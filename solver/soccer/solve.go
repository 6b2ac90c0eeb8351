package soccer

// A team does best by winning, which puts it on T = its points + 3. Each other
// game should then leave as few of its two teams above T as it can, and the
// games do not affect one another.
//
// Take a game between teams on low ≤ high points. The weaker can stay on low,
// by losing. Both can stay at or below high if the weaker can win without
// passing it, that is when high - low ≥ 3. If they are closer, any result lifts
// one of them past high, and a draw lifts it least, to high + 1. So give the
// game two bars, low and either high or high + 1: the fewest teams it leaves
// above T is the number of its bars above T.
//
// The team's own game needs no correction: its bars exceed T only when the
// opponent's points do. The best place is 1 plus the number of all bars above T.
//
// Counting for all teams at once is linear, by a table or by a radix sort.

import (
	"slices"

	"github.com/podium/podium/solver/internal/order"
)

// Points for a win and for a draw.
const win, draw = 3, 1

// Solve returns each team's best place, in linear time.
func Solve(in Input) Answer {
	bars := make([]int32, len(in.Pairs))
	for g := range in.Games() {
		bars[2*g], bars[2*g+1] = barsOf(in.pointsOf(g))
	}
	return placesAmong(bars, in.Points, win)
}

// barsOf returns the two bars of a game between teams on low ≤ high points.
func barsOf(low, high int32) (lower, upper int32) {
	if high-low < win {
		return low, high + draw
	}
	return low, high
}

// pointsOf returns the points of the two teams of game g, the lower first.
func (in Input) pointsOf(g int) (low, high int32) {
	first, second := in.Game(g)
	a, b := in.Points[first], in.Points[second]
	return min(a, b), max(a, b)
}

// placesAmong returns, for each of points, 1 plus the number of bars above
// those points and a bonus.
func placesAmong(bars, points []int32, bonus int32) []int32 {
	places := make([]int32, len(points))
	if len(points) == 0 {
		return places
	}
	if top := max(slices.Max(bars), slices.Max(points)+bonus); int(top) <= 4*len(bars) {
		// The values are dense enough for a table with an entry for each.
		above := make([]int32, top+1)
		for _, bar := range bars {
			above[bar]++
		}
		var higher int32
		for value := top; value >= 0; value-- {
			above[value], higher = higher, higher+above[value]
		}
		for team, p := range points {
			places[team] = 1 + above[p+bonus]
		}
		return places
	}

	sortedBars := order.Descending(bars)
	higher := 0 // the bars above the team at hand; the teams only get weaker
	for _, team := range order.Descending(points) {
		for higher < len(bars) && bars[sortedBars[higher]] > points[team]+bonus {
			higher++
		}
		places[team] = int32(1 + higher)
	}
	return places
}
