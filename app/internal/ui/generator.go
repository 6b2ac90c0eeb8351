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
	p := g.State.Desk.Problem
	shape, err := p.Shape(g.order.Shape)
	if err != nil {
		shape = p.Shapes[0]
	}
	number := func(id, label, placeholder string, value *string) Node {
		return El("label", Text(label), El("input#"+id, Attr("inputmode", "numeric"), Attr("autocomplete", "off"),
			Attr("placeholder", placeholder), On("input", func(e Event) { *value = e.Value() })))
	}
	refusal := ""
	if g.err != nil {
		refusal = words.Sentence(g.err.Error())
	}
	return El("details.generator",
		El("summary", Text("Generate a test")),
		El("form", On("submit", g.submit),
			El("div.fields",
				El("label", Text("Shape"), El("select#shape", On("change", func(e Event) { g.order.Shape = e.Value() }),
					Each(p.Shapes, func(_ int, s problem.Shape) Node { return El("option", Text(s.Name)) }))),
				number("size", "Size", strconv.Itoa(shape.Default), &g.order.Size),
				number("seed", "Seed", "fresh", &g.order.Seed),
			),
			El("p.aside", Textf("%s The contest allows sizes up to %s.", shape.Catches, words.Number(shape.Contest))),
			If(g.err != nil, El("p.box.bad", Role("alert"), Text(refusal))),
			El("div.row",
				El("button#generate.button.solid", Text("Generate")),
				Button(DownloadIcon, "Input", func() { g.State.Desk.Download(state.InputField) }, Attr("id", "save"), Label("Download the input")),
				Button(DownloadIcon, "Test pack", func() { g.err = g.State.Desk.DownloadPack(g.order) }, Attr("id", "pack"),
					Attr("title", "A zip of tests of every shape, with answers")),
			),
		),
	).UI()
}

func (g *generator) submit(e Event) {
	e.PreventDefault()
	g.err = g.State.Desk.Generate(g.order)
}
