package reader

import (
	"iter"

	"github.com/podium/podium/solver/problem"
)

// A Format is the grammar of a problem's input and output. Its errors are of
// type [*problem.Error].
type Format[Input, Answer any] struct {
	Input  func(*Reader) Input
	Answer func(*Reader, Input) Answer

	// FirstName names the count on the first line, and GuessFirst works out what
	// it would be if these numbers were all the rest.
	FirstName  string
	GuessFirst func(rest iter.Seq[int]) int
}

// bind returns the grammar that keeps what it reads in in and answer.
func (f Format[Input, Answer]) bind(in *Input, answer *Answer) grammar {
	return grammar{
		input:     func(r *Reader) { *in = f.Input(r) },
		answer:    func(r *Reader) { *answer = f.Answer(r, *in) },
		firstName: f.FirstName, guessFirst: f.GuessFirst,
	}
}

// Parse reads an input forgivingly.
func (f Format[Input, Answer]) Parse(text string) (none Input, _ problem.Remarks, _ error) {
	var in Input
	remarks, err := f.bind(&in, new(Answer)).parse(text)
	if err != nil {
		return none, remarks, err
	}
	return in, remarks, nil
}

// Validate reads an input exactly.
func (f Format[Input, Answer]) Validate(text string) error {
	return f.bind(new(Input), new(Answer)).validate(text)
}

// ParseAnswer reads an output for in.
func (f Format[Input, Answer]) ParseAnswer(in Input, text string, how problem.Reading) (none Answer, _ error) {
	var answer Answer
	if err := f.bind(&in, &answer).parseAnswer(text, how); err != nil {
		return none, err
	}
	return answer, nil
}
