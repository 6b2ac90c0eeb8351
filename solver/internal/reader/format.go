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

	// IsRight judges an answer. Only a format whose output has cases needs it.
	IsRight func(Input, Answer) bool

	// FirstName names the count on the first line, and GuessFirst works out what
	// it would be if these numbers were all the rest.
	FirstName  string
	GuessFirst func(rest iter.Seq[int]) int
}

// bind returns a grammar that stores what it reads in *in and *answer.
func (f Format[Input, Answer]) bind(in *Input, answer *Answer) grammar {
	return grammar{
		input:      func(r *Reader) { *in = f.Input(r) },
		answer:     func(r *Reader) { *answer = f.Answer(r, *in) },
		isRight:    func() bool { return f.IsRight(*in, *answer) },
		trial:      func() grammar { return f.bind(new(Input), new(Answer)) },
		firstName:  f.FirstName,
		guessFirst: f.GuessFirst,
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

// ParseAnswer reads an output for in. If it refuses a line for not holding one
// whole case, it also returns the cases as they stand on their lines.
func (f Format[Input, Answer]) ParseAnswer(in Input, text string, how problem.Reading) (none Answer, _ error) {
	var answer Answer
	byLines, err := f.bind(&in, &answer).parseAnswer(text, how)
	switch {
	case err == nil:
		return answer, nil
	case byLines:
		return answer, err
	}
	return none, err
}
