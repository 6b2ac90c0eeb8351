// Package ui holds the go-app components. They draw a [state.State] and pass on
// what the user does; they keep nothing that a link or a draft would need.
package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/app/internal/state"
)

// A Window feeds the state with the events that no component sees.
type Window interface {
	// Start is called after the first drawing, and Ready once the page shows what
	// its address asked for.
	Start(s *state.State, redraw func())
	Ready()
}

// Page is the root component.
type Page struct {
	app.Compo
	State   *state.State
	Window  Window
	Version string

	redraw      func()
	ready       bool
	arrangement arrangement
}

// OnMount implements [app.Mounter].
func (p *Page) OnMount(ctx app.Context) {
	p.redraw = func() {
		ctx.Dispatch(func(app.Context) {
			if p.arrangement.follow(p.State.Desk, !p.ready) {
				ctx.ScrollTo("program")
			}
			if !p.ready && !p.State.Jobs.Busy() {
				p.ready = true
				ctx.Defer(func(app.Context) {
					p.Window.Ready()
					p.State.Rehearse(drawUnseen)
				})
			}
		})
	}
	p.Window.Start(p.State, p.redraw)
}

// drawUnseen builds the cards that a paste changes, and throws them away.
func drawUnseen(s *state.State) {
	inputCard(s).UI()
	answerCard(s).UI()
}

// invite makes room for a program, and asks for one.
func (p *Page) invite() {
	p.arrangement.invited = true
	p.State.Desk.AskForProgram()
	p.redraw()
}

// Render implements [app.Composer].
func (p *Page) Render() app.UI {
	s, d := p.State, p.State.Desk
	return El("div.page", p.arrangement.classes(),
		p.header(),
		El("main", Bool("aria-busy", s.Jobs.Busy()),
			El("div", shared(d)),
			statement(&d.Problem.Info),
			lesson(d),
			behindLink(d),
			otherDrafts(d),
			El("div.bench",
				El("div.texts",
					deskCard(s, "inputCard", inputCard),
					deskCard(s, "answerCard", answerCard),
					deskCard(s, "outputCard", outputCard),
				),
				El("div.results", verdict(d), deskCard(s, "tableResult", tableResult), figure(d)),
				trialsCard(s),
			),
			quietCard(s, guideCard),
		),
		El("footer", Say("Everything runs in this tab; nothing you enter is sent anywhere."), Text(" Podium "+p.Version+" · "),
			El("a", Attr("href", "licences.txt"), Attr("target", "_blank"), Say("Licences"))),
		El("div.toasts", Role("status"),
			If(s.Jobs.Busy(), El("p#busy.toast.busy", Say("Working…"))),
			If(!s.Notice.Message.Empty(), El("p#notice.toast", Said(s.Notice.Message))),
		),
	).UI()
}

func (p *Page) header() Node {
	s := p.State
	return El("header.top",
		El("p.brand", El("span.logo"), Text("Podium")),
		El("nav.tabs", LabelSay("Problems"), Each(s.Desks, func(_ int, d *state.Desk) Node {
			current := ""
			if d == s.Desk {
				current = "page"
			}
			return El("a", Attr("href", "#"+d.Fragment()), Attr("aria-current", current), Prose(d.Problem.ShortTitle))
		})),
		El("p.purpose", Say("See the answer to any test, or paste your program and get a small input that breaks it.")),
		El("div.calls",
			languageSwitch(s),
			Button(LinkIcon, "Share", s.Desk.Share, Attr("id", "share")),
			If(!p.arrangement.programFirst, Button(SearchIcon, "Find my bug", p.invite, Attr("id", "invite"), Class("solid"))),
		),
	)
}

// languageSwitch names each language in itself, so that anyone can find theirs.
func languageSwitch(s *state.State) Node {
	options := Each(s.Languages, func(_ int, l state.Language) Node {
		return El("option", Attr("value", l.Tag), Attr("lang", l.Tag), Bool("selected", l.Tag == s.Language), Text(l.Name))
	})
	choose := On("change", func(e Event) { s.ChangeLanguage(e.Value()) })
	menu := El("select#language", LabelSay("Language of the page"), choose, options)
	return If(len(s.Languages) > 1, El("div.language", GlobeIcon, menu))
}
