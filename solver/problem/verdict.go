package problem

import (
	"fmt"

	"github.com/podium/podium/solver/words"
)

// A Status is the kind of a [Verdict].
type Status int

// The statuses. Their values are testlib's exit codes.
const (
	Accepted Status = iota
	WrongAnswer
	Malformed  // the output cannot be read
	OurFailure // the output shows that Podium's own answer is wrong
)

// String returns the words that testlib starts its message with.
func (s Status) String() string {
	switch s {
	case Accepted:
		return "ok"
	case WrongAnswer:
		return "wrong answer"
	case Malformed:
		return "wrong output format"
	case OurFailure:
		return "FAIL"
	}
	return fmt.Sprintf("Status(%d)", int(s))
}

// A Verdict is the judgement of an output.
type Verdict struct {
	Status  Status
	Message string

	// Said is Message, ready to be translated. Hint says what is wrong without giving
	// the answer away; it is empty where Said gives nothing away.
	Said, Hint words.Message

	// FailedCases lists the cases that fail, from 0, where an input has several.
	FailedCases []int
	// Culprits are the indexes of the students, elements or teams at fault; with
	// cases, those of the first that fails.
	Culprits []int

	Place *Error // where a malformed output goes wrong
	// Judge is why a judge would have refused an output that was read forgivingly.
	Judge *Error
}

// Verdict returns a verdict of status s with a formatted message.
func (s Status) Verdict(format string, args ...any) Verdict {
	return Verdict{Status: s, Message: fmt.Sprintf(format, args...)}
}

// Say returns a verdict of status s with a message that can be translated.
func (s Status) Say(m words.Message) Verdict { return Verdict{Status: s, Message: m.String(), Said: m} }

// refuse makes v the verdict on an output that cannot be read.
func (v *Verdict) refuse(err error) {
	v.Status = Malformed
	v.Said = words.Of(err)
	v.Place = AsError(err)
	v.Message = v.Said.String()
}

// finish fills Said if a checker has left it empty, and remarks on an output that
// is another right answer.
func (v *Verdict) finish(anotherAnswer bool) {
	if v.Said.Empty() {
		v.Said = words.Verbatim(v.Message)
	}
	if anotherAnswer {
		v.Said = words.Both(v.Said, words.Say("it differs from Podium's answer, and both are right"))
		v.Message = v.Said.String()
	}
}

// Blame returns v with its culprits set.
func (v Verdict) Blame(culprits ...int) Verdict {
	v.Culprits = culprits
	return v
}

func (v Verdict) String() string { return v.Status.String() + ": " + v.Message }
