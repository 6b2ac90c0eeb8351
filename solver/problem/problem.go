// Package problem is what all problems have in common. A problem's package
// describes itself with a typed [Spec]; the command and the page work with the
// [Problem] made from it, which takes and returns text.
//
// Some exports exist only to serve the page: most of the [Guide], with [Reference]
// and [Step]; the Isolate and InputText methods of a [Solution]; and the fields that
// hold a text once more as a [words.Message], so that it can be translated.
package problem

import (
	"iter"
	"time"

	"github.com/podium/podium/solver/words"
)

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
	Precise      []string // the statement in full, with the original's symbols, by paragraph
	InputFormat  string
	OutputFormat string
	Limits       string // the contest's
	Samples      []Sample

	TimeLimit   time.Duration // the contest's, for one test
	MemoryLimit int64         // the contest's, in bytes
	Subtasks    []Subtask     // from the smallest; their points add up to 100

	Guide Guide
}

// A Subtask is a share of the score. A program earns it by passing every test up
// to a size. A problem that is scored all or nothing has one.
type Subtask struct {
	Points  int
	MaxSize int // the largest n
}

// A Guide explains how to solve a problem.
type Guide struct {
	Hints             []string // each gives more away
	Idea, Proof, Cost string
	Mistakes          []Mistake
	References        []Reference // from the simplest to the best
}

// A Reference is a short solution, written to be read.
type Reference struct {
	Name     string // of its method; the same for each language
	Language string // "cpp" or "python"
	Source   string
	Points   int // that it scores under the contest's limits
}

// A Step is one move of the algorithm, on one input. A problem's own steps add
// what its picture shows.
type Step struct {
	Said words.Message // one plain sentence
	Code string        // a part of one line of the last Python reference, which makes the move
}

// A Mistake is one that solutions often make, with an input that shows it and the
// wrong output.
type Mistake struct {
	Name, Why     string
	Input, Output string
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

	NotesSaid []words.Message // Notes, ready to be translated
}

// Text is an input or an answer that can write itself in the judge's format.
type Text interface{ String() string }

// An Instance is an input.
type Instance interface {
	Text
	// Shrink yields the steps that make the input smaller, the boldest first. A step
	// is a function, so that passing over it costs nothing. Steps keep a valid input
	// valid, and every chain of them ends.
	Shrink() iter.Seq[func() string]
}

// A Spec is one problem's typed functions. Their errors are of type [*Error].
type Spec[Input Instance, Answer Text] struct {
	Info

	Parse    func(text string) (Input, Remarks, error)
	Validate func(text string) error
	Solve    func(Input) Answer

	ParseAnswer func(in Input, text string, how Reading) (Answer, error)
	Check       func(in Input, ours, theirs Answer) Verdict
	// CheckLabelled is Check in the words of a table. It is nil if there are no tables.
	CheckLabelled func(in Input, ours, theirs Answer, labels Labels) Verdict
	Isolate       func(in Input, a Answer, index int) (Input, Answer) // nil if there are no cases
	// Explains reports whether a solution with the named mistake of the guide could
	// give theirs, which is the zero Answer if it cannot be read. It may be nil, and
	// it may be slow on any but a small input.
	Explains func(mistake string, in Input, theirs Answer) bool

	Generators []Generator[Input]
}

// A Problem is a [Spec] without its types: its methods take and return text.
type Problem struct {
	Info
	Shapes []Shape

	parse, validate func(text string) error
	solve           func(text string, labels Labels) (Solution, error)
	generate        func(Recipe) string
}

// Problem adapts s to text.
func (s Spec[Input, Answer]) Problem() Problem {
	p := Problem{Info: s.Info, validate: s.Validate, solve: s.solve, generate: s.generate}
	p.parse = func(text string) error {
		_, _, err := s.Parse(text)
		return err
	}
	for _, g := range s.Generators {
		p.Shapes = append(p.Shapes, g.Shape)
	}
	return p
}

// Fits reports whether text is an input of the problem.
func (p Problem) Fits(text string) bool { return p.parse(text) == nil }

// Solve reads text forgivingly and solves it. A refusal is an [*Error].
func (p Problem) Solve(text string) (Solution, error) { return p.solve(text, Labels{}) }

// SolveLabelled is [Problem.Solve] for an input that was made from a table. The
// solution's verdicts use the labels. With names it has no remarks, because a table
// is not held to the contest's format or limits.
func (p Problem) SolveLabelled(text string, labels Labels) (Solution, error) {
	return p.solve(text, labels)
}

// Validate accepts only the contest's exact format, within its limits. A refusal
// is an [*Error].
func (p Problem) Validate(text string) error { return p.validate(text) }
