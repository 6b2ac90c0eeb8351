package ui

import (
	"slices"

	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/app/internal/state"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

// refused reports whether there is a verdict against "Your output".
func refused(d *state.Desk) bool {
	return d.Verdict != nil && (d.Verdict.Status == problem.WrongAnswer || d.Verdict.Status == problem.Malformed)
}

// verdict says what the checker makes of "Your output".
func verdict(d *state.Desk) Node {
	v := d.Verdict
	if v == nil {
		return El("div#verdict", Attr("aria-live", "polite"))
	}
	sentence := Sentence(tactful(d, v.Said, v.Hint))
	details := Parts{El("p", sentence), mistake(d.Mistake(), "This is the mistake: %s.")}
	if v.Place != nil {
		details = Parts{place(d, state.OutputField, v.Place, sentence), excerpt(d.Output.Text(), v.Place)}
	}
	if v.Judge != nil {
		details = append(details, El("p.box.warn", Say("A judge would refuse it as it is written: %v.", v.Judge)))
	}
	if len(v.FailedCases) > 0 {
		failing := v.FailedCases[0]
		if slices.Contains(v.FailedCases, d.Pick()) {
			failing = d.Pick()
		}
		details = append(details, Button(NoIcon, "", func() { d.Isolate(failing) }, Say("Isolate case %s", words.Number(failing+1)),
			Attr("id", "isolate"), Class("chip")))
	}
	look := lookOf(v.Status)
	return El("div#verdict.box", Attr("aria-live", "polite"), Attr("data-status", look.status), Class(look.tone),
		El("strong.headline", look.icon, look.title), details)
}

// A verdictLook is how the page shows one status.
type verdictLook struct {
	status, tone string
	icon         Icon
	title        Text
}

func lookOf(status problem.Status) verdictLook {
	switch status {
	case problem.Accepted:
		return verdictLook{status: "accepted", tone: "good", icon: TickIcon, title: Say("Accepted")}
	case problem.WrongAnswer:
		return verdictLook{status: "wrong", tone: "bad", icon: CrossIcon, title: Say("Wrong answer")}
	case problem.Malformed:
		return verdictLook{status: "malformed", tone: "warn", icon: WarnIcon, title: Say("Cannot be read")}
	}
	return verdictLook{status: "failure", tone: "warn", icon: WarnIcon, title: Say("Our failure, not yours")}
}

// tactful returns the hint in place of a message while the answer is hidden.
func tactful(d *state.Desk, message, hint words.Message) words.Message {
	if d.Lesson.Hidden && !hint.Empty() {
		return hint
	}
	return message
}

// mistake names a usual mistake in a sentence, and explains it.
func mistake(m *problem.Mistake, sentence words.Phrase) Node {
	if m == nil {
		return Node{}
	}
	return El("p.mistake", El("strong", Say(sentence, words.Lower(string(Prose(m.Name))))), Text(" "), Prose(m.Why))
}
