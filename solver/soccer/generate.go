package soccer

import (
	"fmt"

	"github.com/podium/podium/solver/internal/random"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

// A pointsFunc gives points to some teams, in the order in which they are paired.
type pointsFunc func(r *random.Source, teams int) []int32

// generators must never change what a shape gives. Add a new shape instead.
func generators() []problem.Generator[Input] {
	shape := func(name string, size int, catches string, points pointsFunc) problem.Generator[Input] {
		return league(problem.Shape{
			Name: name, Catches: catches,
			Min: 1, Default: size, Contest: maxGames, Max: problem.MaxCount,
		}, points)
	}
	all := []problem.Generator[Input]{
		shape("random", 6, "Teams with many different points. It finds mistakes in the main idea.", spread),
		shape("ties", 6, "Many teams have the same points. It finds programs that do not let them share a place.",
			func(r *random.Source, teams int) []int32 { return r.Numbers(teams, 0, r.Between(2, 7)) }),
		shape("equal", 6, "All teams have the same points, so every team can finish 1st.",
			func(r *random.Source, teams int) []int32 { return r.Picks(teams, r.Between(0, maxPoints)) }),
		shape("extremes", 6, "Points near 0 and near 500,000. It finds programs that forget that a team can pass 500,000.", extremes),
		shape("close-games", 6, "The two teams of a game are at most 3 points apart. It finds programs that forget draws.", closeGames),
	}
	for i, games := range []int{2, 12, 200, 2000, maxGames} {
		subtask := problem.Shape{
			Name:    fmt.Sprint("subtask-", i+1),
			Catches: fmt.Sprintf("A test for subtask %d, where n ≤ %s. A program must pass it to get the points of that subtask.", i+1, words.Number(games)),
			Min:     1, Default: games, Contest: games, Max: games,
		}
		all = append(all, league(subtask, spreadOrClose))
	}
	return append(all, shape("largest", maxGames, "The largest test that the contest allows. It finds slow code and arrays that are too short.",
		func(r *random.Source, teams int) []int32 { return r.Numbers(teams, 0, maxPoints) }))
}

// league deals paired points out to teams with shuffled numbers.
func league(shape problem.Shape, points pointsFunc) problem.Generator[Input] {
	return random.Generator(shape, func(r *random.Source, games int) Input {
		in := Input{Points: make([]int32, 2*games), Pairs: r.Permutation(2*games, 0)}
		for i, p := range points(r, 2*games) {
			in.Points[in.Pairs[i]] = p
		}
		return in
	})
}

// band returns a range of points in which teams stand about two points apart.
func band(r *random.Source, teams int) (low, high int) {
	width := min(2*teams+2, maxPoints-win)
	low = r.Between(0, min(10*teams, maxPoints-win-width))
	return low, low + width
}

func spread(r *random.Source, teams int) []int32 {
	low, high := band(r, teams)
	return r.Numbers(teams, low, high)
}

func closeGames(r *random.Source, teams int) []int32 {
	low, high := band(r, teams)
	points := make([]int32, 0, teams)
	for len(points) < teams {
		weaker := r.Between(low, high)
		stronger := weaker + r.Between(0, win)
		game := r.Shuffle([]int32{int32(weaker), int32(stronger)})
		points = append(points, game...)
	}
	return points
}

func spreadOrClose(r *random.Source, teams int) []int32 {
	if r.Between(0, 1) == 0 {
		return spread(r, teams)
	}
	return closeGames(r, teams)
}

func extremes(r *random.Source, teams int) []int32 {
	return random.Fill(teams, func(int) int { return r.Pick(0, maxPoints-4, maxPoints-4) + r.Between(0, 4) })
}
