package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/app/internal/state"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

// outputCard collects the user's output, and shows the verdict on it.
type outputCard struct {
	app.Compo
	Props
}

func (c *outputCard) Render() app.UI {
	d := c.State.Desk
	return El("section.card", Attr("data-field", "answer"),
		El("div.row",
			El("h2", El("label", Attr("for", "answer"), Text("Your output"))),
			history(d, state.OutputField, "-answer", "Undo in your output", "Redo in your output"),
			Button(OpenIcon, "Open", func() { d.ChooseFile(state.OutputField) }, Label("Open an output file")),
			Button(CrossIcon, "Clear", func() { d.Clear(state.OutputField) }, Attr("id", "clear-answer"), Label("Clear your output")),
		),
		editor(d, state.OutputField, "Paste what your program printed", Attr("aria-describedby", "verdict")),
		El("div", c.verdict()),
		El("p.aside", Text("To find the smallest input that breaks your program, install the command (make install) and type "),
			El("code", Textf("podium stress %s -- ./a.out", d.Problem.ID))),
	).UI()
}

func (c *outputCard) verdict() Node {
	d, v := c.State.Desk, c.State.Desk.Verdict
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
		first := v.FailedCases[0]
		details = append(details, Button(NoIcon, "Isolate case "+words.Number(first+1), func() { d.Isolate(first) },
			Attr("id", "isolate"), Class("solid")))
	}
	return El("div#verdict.box", Attr("aria-live", "polite"), Attr("data-status", look.status), Class(look.tone),
		El("strong.headline", look.icon, Text(look.title)), details)
}
