package picture

import (
	"strconv"

	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/solver/words"
)

// A window is the part of a long list that is drawn.
type window struct{ from, size, total int }

func (w window) to() int     { return min(w.from+w.size, w.total) }
func (w window) whole() bool { return w.total <= w.size }

func (w *window) moveTo(from int) { w.from = max(0, min(from, w.total-w.size)) }
func (w *window) centre(i int)    { w.moveTo(i - w.size/2) }

// reveal moves the window only if i is outside it.
func (w *window) reveal(i int) {
	if i < w.from || i >= w.to() {
		w.centre(i)
	}
}

// each draws the items in the window.
func (w window) each(draw func(i int) Node) Parts {
	var parts Parts
	for i := w.from; i < w.to(); i++ {
		parts = append(parts, draw(i))
	}
	return parts
}

// pager moves the window, if there is more than it shows.
func (w *window) pager(earlier, later words.Phrase) Node {
	return If(!w.whole(), El("div.pager",
		step(LeftIcon, Say(earlier), w.from > 0, func() { w.moveTo(w.from - w.size) }),
		El("span", Say("%s–%s of %s", words.Number(w.from+1), words.Number(w.to()), words.Number(w.total))),
		step(RightIcon, Say(later), w.to() < w.total, func() { w.moveTo(w.from + w.size) }),
	))
}

// step is a button with only an icon.
func step(icon Icon, name Text, enabled bool, click func()) Node {
	return Action(icon, "", enabled, click, Label(name), Class("step"))
}

// finder is a field that goes to one of count items, which are numbered from
// first. It passes on an index.
func finder(label words.Phrase, first, count int, goTo func(index int)) Node {
	last := first + count - 1
	return El("label.finder", Say(label), El("input#go-to", Attr("type", "number"), Int("min", first), Int("max", last),
		Attr("placeholder", strconv.Itoa(first)+"–"+strconv.Itoa(last)),
		On("input", func(e Event) {
			if n, err := strconv.Atoi(e.Value()); err == nil && first <= n && n <= last {
				goTo(n - first)
			}
		})))
}

// A tone says how good something is, in colour and in shape.
type tone struct {
	class string
	icon  Icon
}

func good() tone  { return tone{class: "good", icon: TickIcon} }
func short() tone { return tone{class: "warn", icon: WarnIcon} }
func bad() tone   { return tone{class: "bad", icon: CrossIcon} }

// status is the sentence that says what the picture shows now.
func status(t tone, headline, detail Text) Node {
	return El("div.status.box", Class(t.class), Role("status"), El("strong.headline", t.icon, headline), El("p", detail))
}

// versus puts the user's picture before the right one. Without the user's, the
// right one stands alone, in the same elements, so that it keeps the focus.
func versus(compared bool, yours, right Node) Node {
	return El("div", ClassIf(compared, "versus"), If(compared, yours), right)
}

// yourSide frames a picture of the user's output, in red if that is wrong.
func yourSide(title Text, wrong bool, body ...Part) Node {
	if wrong {
		return tonedSide(bad(), title, body...)
	}
	return tonedSide(good(), title, body...)
}

func tonedSide(t tone, title Text, body ...Part) Node {
	return El("div.side.yours.stack", ClassIf(t == bad(), "wrong"), ClassIf(t == short(), "doubtful"),
		El("h3.headline", t.icon, title), Parts(body))
}

// rightSide holds Podium's picture. It has a title only beside the user's.
func rightSide(compared bool, title Text, body ...Part) Node {
	return El("div.side.mine.stack", If(compared, El("h3.headline", title)), Parts(body))
}

// rightTitle names Podium's picture, which the user may have played with.
func rightTitle(changed bool) Text {
	if changed {
		return Say("A right answer, changed by you")
	}
	return Say("A right answer")
}

// percent writes part of whole as an SVG length. Shapes that are placed so
// follow the width of the page while their text keeps its size.
func percent(name string, part float64, whole int) Part {
	return Attr(name, strconv.FormatFloat(100*part/float64(whole), 'f', 3, 64)+"%")
}

func number[N words.Integer](n N) Text { return Text(strconv.Itoa(int(n))) }

func columns(names ...words.Phrase) Node {
	cells := Each(names, func(_ int, name words.Phrase) Node { return El("th", Attr("scope", "col"), Say(name)) })
	return El("thead", El("tr", cells))
}

// textWidth estimates the width of a small label, in pixels.
func textWidth(label Text) int {
	const firstWide = 0x2E80 // where the square characters of East Asia begin
	width := 0
	for _, r := range label {
		if r < firstWide {
			width += 7
		} else {
			width += 12
		}
	}
	return width
}
