package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/app/internal/state"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

// checkCard collects the user's output, and shows the verdict on it.
type checkCard struct {
	app.Compo
	Props
}

func (c *checkCard) Render() app.UI {
	s, d := c.State, c.State.Desk
	return El("section.card", Attr("data-field", "answer"),
		El("div.row",
			El("h2", El("label", Attr("for", "answer"), Text("Your output"))),
			Button(OpenIcon, "Open", func() { s.ChooseFile(state.AnswerField) }, Label("Open an output file")),
			Button(CrossIcon, "Clear", func() { s.Clear(state.AnswerField) }, Attr("id", "clear-answer"), Label("Clear your output")),
		),
		editor(s, state.AnswerField, d.Answer, "Paste what your program printed", Attr("aria-describedby", "verdict")),
		El("div", c.verdict()),
		El("p.aside", Text("To find the smallest input that breaks your program, install the command (make install) and type "),
			El("code", Textf("podium stress %s -- ./a.out", d.Problem.ID))),
	).UI()
}

func (c *checkCard) verdict() Node {
	s, d, v := c.State, c.State.Desk, c.State.Desk.Verdict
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
			El("button.place", Attr("type", "button"), OnClick(func() { s.Point(state.AnswerField, v.Place) }), Text(words.Sentence(v.Message))),
			excerpt(d.Answer, v.Place.Start, v.Place.End),
		}
	}
	if v.Judge != nil {
		details = append(details, El("p.box.warn", Textf("A judge would refuse it as it is written: %v.", v.Judge)))
	}
	if len(v.FailedCases) > 0 {
		first := v.FailedCases[0]
		details = append(details, Button(NoIcon, "Isolate case "+words.Number(first+1), func() { s.Isolate(first) },
			Attr("id", "isolate"), Class("solid")))
	}
	return El("div#verdict.box", Attr("aria-live", "polite"), Attr("data-status", look.status), Class(look.tone),
		El("strong.headline", look.icon, Text(look.title)), details)
}
