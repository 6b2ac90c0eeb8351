// Package problem is what all problems have in common. A problem's package
// describes itself with a typed [Spec]; the command and the page work with the
// [Problem] made from it, which takes and returns text.
package problem

// The product limits. Input between a contest's limits and these is solved with
// a note; input past them is refused.
const (
	MaxText  = 64 << 20      // bytes of text
	MaxCount = 1_000_000     // any n or t
	MaxValue = 1_000_000_000 // any score, element or point total
)

// Info describes a problem to a reader.
type Info struct {
	ID         string // the name in commands and links
	Title      string
	ShortTitle string
	Source     string // the contest that set it
	SourceURL  string

	Statement    string
	InputFormat  string
	OutputFormat string
	Limits       string // the contest's
	Samples      []Sample
}

// A Sample is a small input with one right output.
type Sample struct {
	Name          string
	Input, Output string
}

// Remarks are what a forgiving reading has to report beside its result.
type Remarks struct {
	Notes  []string // what was set aside, and which contest limits are passed
	Output string   // a labelled output section that followed the input
}

// A Spec is one problem's typed functions.
type Spec[Input, Answer any] struct {
	Info

	Parse        func(text string) (Input, Remarks, error)
	Solve        func(Input) Answer
	FormatAnswer func(Answer) string
}

// A Problem is a [Spec] behind text.
type Problem struct {
	Info

	parse func(text string) error
	solve func(text string) (Solution, error)
}

// Problem adapts s to text.
func (s Spec[Input, Answer]) Problem() Problem {
	return Problem{
		Info: s.Info,
		parse: func(text string) error {
			_, _, err := s.Parse(text)
			return err
		},
		solve: s.solve,
	}
}

// Fits reports whether text is an input of the problem.
func (p Problem) Fits(text string) bool { return p.parse(text) == nil }

// Solve reads text forgivingly and solves it. A refusal is an [*Error].
func (p Problem) Solve(text string) (Solution, error) { return p.solve(text) }
