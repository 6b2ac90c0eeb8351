package soccer

import (
	"fmt"
	"iter"
	"slices"

	"github.com/podium/podium/solver/internal/reader"
	"github.com/podium/podium/solver/internal/writer"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

// The contest's limits.
const (
	maxGames  = 100_000
	maxPoints = 500_000
)

// Input is a league before its last round. Teams are numbered from 0.
type Input struct {
	// Points holds each team's points, from 0 to [problem.MaxValue].
	Points []int32
	// Pairs lists every team once: Pairs[2g] meets Pairs[2g+1] in game g.
	Pairs []int32
}

// Games returns the number of games.
func (in Input) Games() int { return len(in.Pairs) / 2 }

// Game returns the two teams of game g.
func (in Input) Game(g int) (first, second int32) { return in.Pairs[2*g], in.Pairs[2*g+1] }

// An Answer holds a place, from 1, for each team.
type Answer []int32

func format() reader.Format[Input, Answer] {
	return reader.Format[Input, Answer]{
		Input: readInput,
		Answer: func(r *reader.Reader, in Input) Answer {
			return r.Line(len(in.Points), reader.Free("place %s of %s", "%s place", "%s places"))
		},
		FirstName:  "n",
		GuessFirst: func(rest iter.Seq[int]) int { return reader.Length(rest) / 4 },
	}
}

func readInput(r *reader.Reader) Input {
	n := r.Count(reader.Count("n", 1, maxGames, "there must be at least 1 game"))
	total := reader.Value("point total %s of %s", "%s point total", "%s point totals", reader.Range{Min: 0, Max: maxPoints})
	points := r.Line(2*n, total)
	first := r.Read()
	pairs := r.Lines(n, 2, reader.Free("team number %s of %s", "%s team number", "%s team numbers"))
	if i := firstMisfit(pairs); i >= 0 {
		lineOf := func(i int) int { return r.LineOf(first + i) }
		r.Refuse(first+i, func() words.Message { return explainMisfit(pairs, i, lineOf) })
	}
	return Input{Points: points, Pairs: pairs}
}

// firstMisfit returns the index of the first team in pairs that does not exist
// or has been seen, or -1.
func firstMisfit(pairs []int32) int {
	seen := make([]bool, len(pairs))
	for i, team := range pairs {
		if team < 0 || int(team) >= len(seen) || seen[team] {
			return i
		}
		seen[team] = true
	}
	return -1
}

func explainMisfit(pairs []int32, i int, lineOf func(i int) int) words.Message {
	team, line := pairs[i], lineOf(i)
	switch earlier := slices.Index(pairs, team); {
	case earlier == i-1 && i%2 == 1:
		return words.Say("team %d on line %d plays itself", team, line)
	case earlier < i:
		return words.Say("team %d on line %d already plays on line %d", team, line, lineOf(earlier))
	}
	why := words.Say("team %d on line %d does not exist: teams are numbered from 0 to %d", team, line, len(pairs)-1)
	if slices.Min(pairs) == 1 && int(slices.Max(pairs)) == len(pairs) {
		return words.Both(why, words.Say("these games count from 1, so subtract 1 from every team number"))
	}
	return why
}

// Parse reads an input forgivingly. A refusal is a [*problem.Error].
func Parse(text string) (Input, problem.Remarks, error) { return format().Parse(text) }

// ParseAnswer reads an output for in. A refusal is a [*problem.Error].
func ParseAnswer(in Input, text string, how problem.Reading) (Answer, error) {
	return format().ParseAnswer(in, text, how)
}

// String writes in as the judge does.
func (in Input) String() string {
	w := writer.New(8 + 14*len(in.Points))
	w.Count(in.Games())
	w.Line(in.Points)
	for game := range slices.Chunk(in.Pairs, 2) {
		w.Line(game)
	}
	return w.String()
}

// String writes a as the judge expects it.
func (a Answer) String() string {
	w := writer.New(len(a) * len(fmt.Sprintln(len(a))))
	w.Line(a)
	return w.String()
}
