package problem

import "iter"

// A Solution is a solved input of any problem. Its one implementation is
// [*Solved], which holds the typed values; methods may be added.
type Solution interface {
	// Remarks reports on the reading of the input.
	Remarks() Remarks
	// Labels are those given to [Problem.SolveLabelled], or zero.
	Labels() Labels
	// InputText is the input in exactly the judge's format.
	InputText() string
	// Size is the input's n, which decides its subtasks.
	Size() int
	// Output is the answer in exactly the judge's format.
	Output() string
	// Check judges an output.
	Check(output string, how Reading) Verdict
	// Isolate returns one case as an input of its own, with its part of an output
	// if that can be read. An input without cases is its own only case. Both are
	// empty if there is no such case.
	Isolate(index int, output string) (caseInput, caseOutput string)
	// Explains reports whether a solution with a mistake of the guide could print an
	// output. It is meant for small inputs.
	Explains(m Mistake, output string) bool
	// Shrink yields the steps that make the input smaller; see [Instance].
	Shrink() iter.Seq[func() string]

	solution()
}

// A Reading is a way to read an output.
type Reading int

// The readings.
const (
	Strict    Reading = iota // as testlib: plain integers between ASCII white space
	Forgiving                // as an input is read
)

// Solved is an input with its answer.
type Solved[Input Instance, Answer Text] struct {
	Input  Input
	Answer Answer

	spec    *Spec[Input, Answer]
	remarks Remarks
	labels  Labels
}

func (s *Spec[Input, Answer]) solve(text string, labels Labels) (Solution, error) {
	in, remarks, err := s.Parse(text)
	if err != nil {
		return nil, err
	}
	if labels.Named() {
		remarks = Remarks{}
	}
	return &Solved[Input, Answer]{Input: in, Answer: s.Solve(in), spec: s, remarks: remarks, labels: labels}, nil
}

func (*Solved[Input, Answer]) solution() {}

// Remarks implements [Solution].
func (s *Solved[Input, Answer]) Remarks() Remarks { return s.remarks }

// Labels implements [Solution].
func (s *Solved[Input, Answer]) Labels() Labels { return s.labels }

// InputText implements [Solution].
func (s *Solved[Input, Answer]) InputText() string { return s.Input.String() }

// Output implements [Solution].
func (s *Solved[Input, Answer]) Output() string { return s.Answer.String() }

// Check implements [Solution].
func (s *Solved[Input, Answer]) Check(output string, how Reading) Verdict {
	theirs, err := s.spec.ParseAnswer(s.Input, output, Strict)
	judge := AsError(err)
	if how == Forgiving && judge != nil {
		theirs, err = s.spec.ParseAnswer(s.Input, output, Forgiving)
	}
	if err != nil {
		var verdict Verdict
		verdict.refuse(err)
		if s.spec.Isolate != nil {
			// Where lines are miscounted, theirs holds them as they are.
			verdict.FailedCases = s.judge(theirs).FailedCases
		}
		return verdict
	}
	verdict := s.judge(theirs)
	verdict.Judge = judge
	verdict.finish(verdict.Status == Accepted && theirs.String() != s.Output())
	return verdict
}

func (s *Solved[Input, Answer]) judge(theirs Answer) Verdict {
	if s.spec.CheckLabelled != nil {
		return s.spec.CheckLabelled(s.Input, s.Answer, theirs, s.labels)
	}
	return s.spec.Check(s.Input, s.Answer, theirs)
}

// Isolate implements [Solution].
func (s *Solved[Input, Answer]) Isolate(index int, output string) (caseInput, caseOutput string) {
	if s.spec.Isolate == nil {
		return s.Input.String(), output
	}
	in, ours := s.spec.Isolate(s.Input, s.Answer, index)
	if ours.String() == "" {
		return "", ""
	}
	// Even a refused output may give its cases, line by line. If not, theirs is empty.
	theirs, _ := s.spec.ParseAnswer(s.Input, output, Forgiving)
	_, theirs = s.spec.Isolate(s.Input, theirs, index)
	return in.String(), theirs.String()
}

// Explains implements [Solution].
func (s *Solved[Input, Answer]) Explains(m Mistake, output string) bool {
	theirs, err := s.spec.ParseAnswer(s.Input, output, Strict)
	if err != nil {
		var unreadable Answer
		theirs = unreadable
	}
	return s.spec.Explains != nil && s.spec.Explains(m.Name, s.Input, theirs)
}

// Shrink implements [Solution].
func (s *Solved[Input, Answer]) Shrink() iter.Seq[func() string] { return Instance(s.Input).Shrink() }

// A sized input knows the n that decides its subtasks.
type sized interface{ Size() int }

// Size implements [Solution]. It is 0 if the input has no Size method.
func (s *Solved[Input, Answer]) Size() int {
	if in, ok := Instance(s.Input).(sized); ok {
		return in.Size()
	}
	return 0
}
