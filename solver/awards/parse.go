package awards

import (
	"github.com/podium/podium/solver/internal/reader"
	"github.com/podium/podium/solver/internal/writer"
	"github.com/podium/podium/solver/problem"
)

// The contest's limits.
const (
	minStudents, maxStudents = 3, 3000
	minScore, maxScore       = 1, 5000
)

// Input holds the scores of three or more students. No score is negative.
type Input struct {
	Scores []int32
}

// An Answer gives each student, in input order, degree 1, 2 or 3, or [None].
type Answer []int32

// None is the result of a student without a diploma.
const None = -1

func format() reader.Format[Input, Answer] {
	return reader.Format[Input, Answer]{
		Input: func(r *reader.Reader) Input {
			n := r.Count(reader.Count("n", minStudents, maxStudents, "three degrees need at least 3 students"))
			score := reader.Value("score %s of %s", "%s score", "%s scores", reader.Range{Min: minScore, Max: maxScore})
			return Input{r.Line(n, score)}
		},
		Answer: func(r *reader.Reader, in Input) Answer {
			return r.Line(len(in.Scores), reader.Free("result %s of %s", "%s result", "%s results"))
		},
		FirstName:  "n",
		GuessFirst: reader.Length,
	}
}

// Parse reads an input forgivingly. A refusal is a [*problem.Error].
func Parse(text string) (Input, problem.Remarks, error) { return format().Parse(text) }

// ParseAnswer reads an output for in. A refusal is a [*problem.Error].
func ParseAnswer(in Input, text string, how problem.Reading) (Answer, error) {
	return format().ParseAnswer(in, text, how)
}

// String writes in as the judge does.
func (in Input) String() string {
	w := writer.New(8 + 5*len(in.Scores))
	w.Count(len(in.Scores))
	w.Line(in.Scores)
	return w.String()
}

// String writes a as the judge expects it.
func (a Answer) String() string {
	w := writer.New(3 * len(a))
	w.Line(a)
	return w.String()
}
