package markup

import (
	"github.com/podium/podium/solver/words"
)

// An Icon is the path of a line drawing on a 16 by 16 grid.
type Icon string

// The icons.
const (
	NoIcon       Icon = ""
	OpenIcon     Icon = "M8 10.5v-8M5 5.5l3-3 3 3M2.5 10.5v3h11v-3"
	DownloadIcon Icon = "M8 2.5v8M5 7.5l3 3 3-3M2.5 10.5v3h11v-3"
	CopyIcon     Icon = "M5.5 5.5h8v8h-8zM10.5 5.5v-3h-8v8h3"
	CrossIcon    Icon = "M4 4l8 8M12 4l-8 8"
	TickIcon     Icon = "M3 8.5l3.5 3.5L13 4.5"
	WarnIcon     Icon = "M8 2.5l6.5 11h-13zM8 7v2.5M8 11.4v.1"
	LeftIcon     Icon = "M10 3.5L5.5 8l4.5 4.5"
	RightIcon    Icon = "M6 3.5L10.5 8 6 12.5"
	SendIcon     Icon = "M2 8h8.5M7.5 5l3 3-3 3M13.5 3v10"
	LinkIcon     Icon = "M6.5 9.5l3-3M7.5 4.5l1-1a2.8 2.8 0 014 4l-1 1M8.5 11.5l-1 1a2.8 2.8 0 01-4-4l1-1"
	SearchIcon   Icon = "M7 2.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM10.3 10.3l3.4 3.4"
	HideIcon     Icon = "M1.5 8S4 3.5 8 3.5 14.5 8 14.5 8 12 12.5 8 12.5 1.5 8 1.5 8zM3 13L13 3"
	GlobeIcon    Icon = "M8 2a6 6 0 100 12A6 6 0 008 2zM2 8h12M8 2c-3 3-3 9 0 12M8 2c3 3 3 9 0 12"
	RedoIcon     Icon = "M10.5 3l3 3-3 3M13.5 6H6a3.5 3.5 0 000 7h3"
	UndoIcon     Icon = "M5.5 3l-3 3 3 3M2.5 6h7.5a3.5 3.5 0 010 7H7"
)

func (icon Icon) addTo(e *element) {
	drawing := SVG("svg.icon", Attr("viewBox", "0 0 16 16"), Bool("aria-hidden", true),
		SVG("path", Attr("d", string(icon))))
	If(icon != NoIcon, drawing).addTo(e)
}

// Button builds a button with a visible label. The label may be left empty, and
// given among the parts.
func Button(icon Icon, label words.Phrase, click func(), more ...Part) Node {
	return button(icon, label, click).finish(more)
}

// Action is a button that can be disabled. Unlike one with the disabled attribute,
// it then keeps the focus.
func Action(icon Icon, label words.Phrase, enabled bool, click func(), more ...Part) Node {
	e := button(icon, label, func() {
		if enabled {
			click()
		}
	})
	e.add(Bool("aria-disabled", !enabled))
	return e.finish(more)
}

func button(icon Icon, label words.Phrase, click func()) *element {
	e := begin("button.button", "")
	e.add(Attr("type", "button"), OnClick(click), icon, Say(label))
	return e
}
