package ui

import (
	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/solver/problem"
)

// statement sets the problem. Where room is short, the style sheet folds all but
// the title away with the formats, and shows the other label.
func statement(p problem.Info) Node {
	term := func(name, text string) Node { return El("div", El("dt", Text(name)), El("dd", Text(text))) }
	return El("section.statement",
		El("div.title",
			El("h1", Text(p.Title)),
			El("a.source", Attr("href", p.SourceURL), Attr("target", "_blank"), Attr("rel", "noreferrer"), Text(p.Source+" ↗")),
		),
		El("p", Text(p.Statement)),
		El("details",
			El("summary", El("span.roomy-label", Text("Formats and limits")), El("span.folded-label", Text("Statement"))),
			El("dl", term("Input", p.InputFormat), term("Output", p.OutputFormat), term("Limits", p.Limits)),
		),
	)
}
