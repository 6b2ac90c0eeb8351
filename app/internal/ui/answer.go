package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	. "github.com/podium/podium/app/internal/markup"
)

// maxShown bounds the bytes of the answer that enter the page.
const maxShown = 12 << 10

// answerCard shows Podium's answer.
type answerCard struct {
	app.Compo
	Props
}

func (c *answerCard) Render() app.UI {
	d := c.State.Desk
	shown, none := d.Answer, d.Solution == nil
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
			Button(CopyIcon, "Copy", d.CopyAnswer, Attr("id", "copy"), Label("Copy the answer"), Bool("disabled", none)),
			Button(DownloadIcon, "Download", d.DownloadAnswer, Attr("id", "download"), Label("Download the answer"), Bool("disabled", none)),
		),
		El("pre#output", Role("region"), Attr("aria-labelledby", "output-title"), Int("tabindex", 0), Attr("data-empty", why), Text(shown)),
		If(len(shown) < len(d.Answer),
			El("p.aside", Textf("This is the start of %s. Copy and Download give all of it.", byteSize(len(d.Answer))))),
	).UI()
}
