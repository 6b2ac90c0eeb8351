package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/app/internal/state"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

// generator is the form for a generated test. Each problem gets a new one.
type generator struct {
	app.Compo
	Props

	order state.Order
	err   error
}

// CompoID implements [app.DismountEnforcer].
func (g *generator) CompoID() string { return g.Problem }

func (g *generator) Render() app.UI {
	d := g.State.Desk
	p := d.Problem
	shape, err := p.Shape(g.order.Shape)
	if err != nil {
		shape = p.Shapes[0]
	}
	number := func(id string, label words.Phrase, placeholder Text, value *string) Node {
		return El("label", Say(label), El("input#"+id, Attr("inputmode", "numeric"), Attr("autocomplete", "off"),
			Attr("placeholder", string(placeholder)), On("input", func(e Event) { *value = e.Value() })))
	}
	var refusal Text
	if g.err != nil {
		refusal = Explain(g.err)
	}
	return El("details.generator",
		El("summary", Say("Generate a test")),
		El("form", On("submit", g.submit),
			El("div.fields",
				El("label", Say("Shape"), El("select#shape", On("change", func(e Event) { g.order.Shape = e.Value() }),
					Each(p.Shapes, func(_ int, s problem.Shape) Node { return El("option", Text(s.Name)) }))),
				number("size", "Size", Text(strconv.Itoa(shape.Default)), &g.order.Size),
				number("seed", "Seed", Say("any"), &g.order.Seed),
			),
			El("p.aside", Prose(shape.Catches), Text(" "), Say("The contest allows sizes up to %s.", words.Number(shape.Contest))),
			If(g.err != nil, El("p.box.bad", Role("alert"), refusal)),
			El("div.row",
				El("button#generate.button.solid", Say("Generate")),
				Button(DownloadIcon, "Test pack", func() { g.err = d.DownloadPack(g.order) }, Attr("id", "pack"),
					AttrSay("title", "A zip of tests with answers, of this shape and seed, up to this size")),
			),
			El("div.chips",
				Button(DownloadIcon, "Every shape", func() { g.err = d.DownloadPack(g.order.OfEveryShape()) }, Attr("id", "pack-all"),
					AttrSay("title", "A zip of tests with answers, of every shape, from this seed and up to this size")),
				Button(DownloadIcon, "What is in Input", func() { d.Download(state.InputField) }, Attr("id", "save"),
					Bool("disabled", d.Input.Text().Value == "")),
			),
		),
	).UI()
}

func (g *generator) submit(e Event) {
	e.PreventDefault()
	g.err = g.State.Desk.Generate(g.order)
}
