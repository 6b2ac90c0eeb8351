package ui

import (
	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

// statement sets the problem. Where room is short, the style sheet folds all but
// the title away with the full statement, and shows the other label.
func statement(p *problem.Info) Node {
	term := func(name words.Phrase, text ...Part) Node { return El("div", El("dt", Say(name)), El("dd", text...)) }
	subtasks := El("ul", Each(p.Subtasks, func(_ int, s problem.Subtask) Node {
		return El("li", Say("n ≤ %s: %d points", words.Number(s.MaxSize), s.Points))
	}))
	return El("section.statement",
		El("div.title",
			El("h1", Prose(p.Title)),
			El("a.source", Attr("href", p.SourceURL), Attr("target", "_blank"), Attr("rel", "noreferrer"), Text(p.Source+" ↗")),
		),
		El("p", Prose(p.Statement)),
		El("details",
			El("summary", El("span.roomy-label", Say("Full statement")), El("span.folded-label", Say("Statement"))),
			El("div.precise", Each(p.Precise, func(_ int, paragraph string) Node { return El("p", Prose(paragraph)) })),
			El("dl", term("Input", Prose(p.InputFormat)), term("Output", Prose(p.OutputFormat)), term("Limits", Prose(p.Limits)),
				If(len(p.Subtasks) > 1, term("Subtasks", subtasks))),
		),
	)
}
