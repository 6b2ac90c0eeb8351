// Package markup builds go-app elements from short selectors.
//
// Every element is an [app.Elem]: each typed element of go-app brings a hundred
// methods into the download. The package also steps around go-app's traps, so
// that its callers need not know them.
package markup

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// A Part is what an element is made of: a child, an attribute or a handler.
type Part interface{ addTo(*element) }

type element struct {
	html     app.HTMLElem
	children []app.UI
}

// A Node is a child. The zero Node shows nothing but keeps its place, because
// go-app matches children by index and would rebuild the ones after it.
type Node struct {
	// A struct of one pointer fits into an interface as it is. So turning a Node into
	// a Part needs no allocation, whose code would swell the download.
	ui *app.UI
}

func nodeOf(ui app.UI) Node { return Node{&ui} }

// Component makes a Node of a go-app component.
func Component(c app.Composer) Node { return nodeOf(c) }

// UI returns n for a component's Render.
func (n Node) UI() app.UI {
	if n.ui == nil {
		return app.Text("")
	}
	return *n.ui
}

func (n Node) addTo(e *element) { e.children = append(e.children, n.UI()) }

// If returns n if show is true, and the zero Node otherwise.
func If(show bool, n Node) Node {
	if show {
		return n
	}
	return Node{}
}

// El builds an HTML element from a selector of the form tag#id.class.class.
func El(selector string, parts ...Part) Node { return begin(selector, "").finish(parts) }

// SVG is [El] for an SVG element.
func SVG(selector string, parts ...Part) Node {
	return begin(selector, "http://www.w3.org/2000/svg").finish(parts)
}

func begin(selector, namespace string) *element {
	selector, classes, _ := strings.Cut(selector, ".")
	tag, id, _ := strings.Cut(selector, "#")
	e := &element{html: app.Elem(tag).XMLNS(namespace)}
	e.add(Attr("id", id), Class(strings.ReplaceAll(classes, ".", " ")))
	return e
}

// add must not keep the slice, nor put it into an interface. Every caller could then
// no longer build its parts on the stack, which adds tens of kilobytes of code to
// the download.
func (e *element) add(parts ...Part) {
	for _, part := range parts {
		part.addTo(e)
	}
}

func (e *element) finish(parts []Part) Node {
	e.add(parts...)
	return nodeOf(e.html.Body(e.children...))
}

// Text is a text node. It is never read as HTML.
type Text string

func (t Text) addTo(e *element) { e.children = append(e.children, app.Text(string(t))) }

// Parts is a list that stands for its members.
type Parts []Part

func (parts Parts) addTo(e *element) { e.add(parts...) }

// Each makes a Part of each item.
func Each[T any](items []T, draw func(i int, item T) Node) Parts {
	parts := make(Parts, len(items))
	for i, item := range items {
		parts[i] = draw(i, item)
	}
	return parts
}

type attribute struct{ name, value string }

func (a attribute) addTo(e *element) {
	if a.value != "" {
		e.html.Attr(a.name, a.value)
	}
}

// Attr sets an attribute, unless value is empty.
func Attr(name, value string) Part { return attribute{name, value} }

// Int sets an attribute to a number.
func Int(name string, value int) Part { return Attr(name, strconv.Itoa(value)) }

// Bool sets an ARIA state, or a property such as disabled, to true or false.
func Bool(name string, value bool) Part { return Attr(name, strconv.FormatBool(value)) }

// Class adds a class.
func Class(name string) Part { return Attr("class", name) }

// ClassIf adds a class if on is true.
func ClassIf(on bool, name string) Part {
	if on {
		return Class(name)
	}
	return Parts{}
}

// Label names an element for assistive technology.
func Label(name Text) Part { return Attr("aria-label", string(name)) }

// Role sets the ARIA role.
func Role(name string) Part { return Attr("role", name) }
