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
	look := map[problem.Status]struct {
		status, tone, title string
		icon                Icon
	}{
		problem.Accepted:    {"accepted", "good", "Accepted", TickIcon},
		problem.WrongAnswer: {"wrong", "bad", "Wrong answer", CrossIcon},
		problem.Malformed:   {"malformed", "warn", "Cannot be read", WarnIcon},
		problem.OurFailure:  {"failure", "warn", "Our failure, not yours", WarnIcon},
	}[v.Status]

	details := Parts{El("p", Text(words.Sentence(v.Message)))}
	if v.Place != nil {
		details = Parts{
			place(d, state.OutputField, v.Place, v.Message),
			excerpt(d.Output.Text(), v.Place),
		}
	}
	if v.Judge != nil {
		details = append(details, El("p.box.warn", Textf("A judge would refuse it as it is written: %v.", v.Judge)))
	}
	if len(v.FailedCases) > 0 {
		failing := v.FailedCases[0]
		if slices.Contains(v.FailedCases, d.Pick()) {
			failing = d.Pick()
		}
		details = append(details, Button(NoIcon, "", func() { d.Isolate(failing) }, Say("Isolate case %s", words.Number(failing+1)),
			Attr("id", "isolate"), Class("chip")))
	}
	return El("div#verdict.box", Attr("aria-live", "polite"), Attr("data-status", look.status), Class(look.tone),
		El("strong.headline", look.icon, Text(look.title)), details)
}
