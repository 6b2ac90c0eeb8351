package problem

// A Solution is a solved input of any problem. Its one implementation is
// [*Solved], which holds the typed values; methods may be added.
type Solution interface {
	// Remarks reports on the reading of the input.
	Remarks() Remarks
	// Output is the answer in exactly the judge's format.
	Output() string

	solution()
}

// Solved is an input with its answer.
type Solved[Input, Answer any] struct {
	Input  Input
	Answer Answer

	spec    *Spec[Input, Answer]
	remarks Remarks
}

func (s *Spec[Input, Answer]) solve(text string) (Solution, error) {
	in, remarks, err := s.Parse(text)
	if err != nil {
		return nil, err
	}
	return &Solved[Input, Answer]{Input: in, Answer: s.Solve(in), spec: s, remarks: remarks}, nil
}

func (*Solved[Input, Answer]) solution() {}

// Remarks implements [Solution].
func (s *Solved[Input, Answer]) Remarks() Remarks { return s.remarks }

// Output implements [Solution].
func (s *Solved[Input, Answer]) Output() string { return s.spec.FormatAnswer(s.Answer) }
