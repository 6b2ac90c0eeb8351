package twoofthree

import (
	"iter"

	"github.com/podium/podium/solver/internal/reader"
	"github.com/podium/podium/solver/internal/writer"
	"github.com/podium/podium/solver/problem"
)

// The contest's limits.
const (
	maxCases           = 500
	maxLength          = 100
	minValue, maxValue = 1, 100
)

// Input holds the cases, each one or more values. No value is negative.
type Input struct {
	Cases [][]int32
}

// An Answer holds the labels of each case, or nil where the output is -1.
type Answer [][]int32

const impossible = -1

func format() reader.Format[Input, Answer] {
	return reader.Format[Input, Answer]{
		Input:      readInput,
		Answer:     readAnswer,
		IsRight:    func(in Input, a Answer) bool { return Check(in, Solve(in), a).Status == problem.Accepted },
		FirstName:  "t",
		GuessFirst: countCases,
	}
}

// inputFields describes the numbers of an input.
func inputFields() (cases, length, element *reader.Field) {
	cases = reader.Count("t", 1, maxCases, "there must be at least 1 case")
	length = reader.Count("n", 1, maxLength, "a case needs at least 1 element")
	element = reader.Value("element %s of %s", "%s element", "%s elements", reader.Range{Min: minValue, Max: maxValue})
	return cases, length, element
}

func readInput(r *reader.Reader) Input {
	cases, length, element := inputFields()
	t := r.Count(cases)
	in := Input{make([][]int32, 0, min(t, r.Room()/2))}
	for i := 0; i < t && r.Case(i, t); i++ {
		in.Cases = append(in.Cases, r.Line(r.Count(length), element))
	}
	return in
}

func readAnswer(r *reader.Reader, in Input) Answer {
	label := reader.Free("label %s of %s", "%s label", "%s labels")
	answer := make(Answer, len(in.Cases))
	for i := range answer {
		if !r.Case(i, len(answer)) || !r.Accept(impossible) {
			answer[i] = r.Line(len(in.Cases[i]), label)
		}
	}
	return answer
}

// countCases counts the cases that start in numbers.
func countCases(numbers iter.Seq[int]) int {
	cases, due := 0, 0
	for n := range numbers {
		if due > 0 {
			due--
			continue
		}
		cases++
		due = n
	}
	return cases
}

// Parse reads an input forgivingly. A refusal is a [*problem.Error].
func Parse(text string) (Input, problem.Remarks, error) { return format().Parse(text) }

// ParseAnswer reads an output for in. A refusal is a [*problem.Error]. If it is
// for a line with too few or too many labels, the answer holds each line as it is.
func ParseAnswer(in Input, text string, how problem.Reading) (Answer, error) {
	return format().ParseAnswer(in, text, how)
}

// String writes in as the judge does.
func (in Input) String() string {
	w := writer.New(8 + 4*numbersIn(in.Cases))
	w.Count(len(in.Cases))
	for _, values := range in.Cases {
		w.Count(len(values))
		w.Line(values)
	}
	return w.String()
}

// String writes a as the judge expects it.
func (a Answer) String() string {
	w := writer.New(2*numbersIn(a) + len(a))
	for _, labels := range a {
		if labels == nil {
			w.Count(impossible)
		} else {
			w.Line(labels)
		}
	}
	return w.String()
}

// numbersIn counts the numbers of rows, and one more for each row.
func numbersIn(rows [][]int32) int {
	count := len(rows)
	for _, row := range rows {
		count += len(row)
	}
	return count
}
