package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	. "github.com/podium/podium/app/internal/markup"
)

// maxShown bounds the bytes of the answer that enter the page.
const maxShown = 12 << 10

// outputCard shows Podium's answer.
type outputCard struct {
	app.Compo
	Props
}

func (c *outputCard) Render() app.UI {
	s, d := c.State, c.State.Desk
	shown, none := d.Output, d.Solution == nil
	if len(shown) > maxShown {
		shown = shown[:strings.LastIndexAny(shown[:maxShown], " \n")]
	}
	why := "The answer appears here as you type."
	if d.Refusal != nil {
		why = "There is no answer until the input can be read."
	}
	return El("section.card",
		El("div.row",
			El("h2#output-title", Text("Answer")),
			Button(CopyIcon, "Copy", s.CopyOutput, Attr("id", "copy"), Label("Copy the answer"), Bool("disabled", none)),
			Button(DownloadIcon, "Download", s.DownloadOutput, Attr("id", "download"), Label("Download the answer"), Bool("disabled", none)),
		),
		El("pre#output", Role("region"), Attr("aria-labelledby", "output-title"), Int("tabindex", 0), Attr("data-empty", why), Text(shown)),
		If(len(shown) < len(d.Output),
			El("p.aside", Textf("This is the start of %s. Copy and Download give all of it.", byteSize(len(d.Output))))),
	).UI()
}
