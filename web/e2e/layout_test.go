package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/podium/podium/solver"
	"github.com/podium/podium/solver/link"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/web/internal/chrome"
)

// tour shows each problem with its sample, a mistake, its largest input, a
// refusal and a program, and calls inspect on each, wide and narrow, light and dark.
func tour(t *testing.T, prepare func(page), inspect func(p page, scene string)) {
	for _, info := range solver.Problems() {
		p := open(t, "#p="+info.ID)
		prepare(p)
		look := func(scene string) {
			p.Wait(`!$("#busy") && !$("#picture").textContent.includes("Drawing")`)
			p.Look(1280, 900, "dark")
			inspect(p, info.ID+", "+scene+", wide and dark")
			p.Look(360, 740, "light")
			inspect(p, info.ID+", "+scene+", narrow and light")
		}
		look("sample")

		p.Do(`$$("details").forEach(e => { e.open = true })`)
		p.Press("See it fail")
		look("mistake")

		shape, _ := info.Shape("largest")
		input := generated(t, info.ID, problem.Recipe{Shape: shape.Name, Size: shape.Default})
		p.Paste("#input", input)
		p.Paste("#answer", strings.Replace(answerTo(t, info.ID, input), "3", "2", 1))
		p.verdict("wrong", "")
		look("largest")

		p.Paste("#input", strings.Repeat("x", 500))
		look("refusal")

		mistake := info.Guide.Mistakes[0]
		p.Go(p.url + fragmentOf(t, info.ID, link.Work{Input: mistake.Input, Output: mistake.Output, Source: anyProgram, Language: "python"}))
		p.verdict("wrong", "")
		look("program")
	}
}

func TestThePageStaysSmallAndNeverScrollsSideways(t *testing.T) {
	tour(t, func(page) {}, func(p page, scene string) {
		if elements := chrome.Eval[int](p.Tab, `$$("*").length`); elements >= 5000 {
			t.Errorf("%s: %d elements", scene, elements)
		}
		wide := chrome.Eval[[]string](p.Tab, `$$("html, .card, .league").filter(e => e.scrollWidth > e.clientWidth).map(e => e.className)`)
		if len(wide) > 0 {
			t.Errorf("%s: %q overflow", scene, wide)
		}
	})
}

// A screen is the size of a window.
type screen struct{ width, height int64 }

// onEachScreen runs a test on a laptop and on a phone. The tab has its size before
// anything is opened in it.
func onEachScreen(t *testing.T, test func(p page, s screen)) {
	for _, s := range []screen{{1280, 720}, {360, 640}} {
		t.Run(fmt.Sprint(s.width), func(t *testing.T) {
			p := newPage(t, site())
			p.Look(s.width, s.height, "light")
			test(p, s)
		})
	}
}

// forEachProblem runs a test for each problem on each screen.
func forEachProblem(t *testing.T, test func(p page, info problem.Info, s screen)) {
	for _, each := range solver.Problems() {
		t.Run(each.ID, func(t *testing.T) {
			onEachScreen(t, func(p page, s screen) { test(p, each.Info, s) })
		})
	}
}

// A rectangle is the place of an element in the window.
type rectangle struct{ Left, Top, Right, Bottom float64 }

func (p page) rectangle(selector string) rectangle {
	p.t.Helper()
	p.Wait(`$(%s) !== null`, selector)
	return chrome.Eval[rectangle](p.Tab, `$(%s).getBoundingClientRect().toJSON()`, selector)
}

// shows checks that the whole of each element is in the window.
func (p page) shows(s screen, selectors ...string) {
	p.t.Helper()
	for _, selector := range selectors {
		r := p.rectangle(selector)
		if r.Bottom <= r.Top || r.Top < 0 || r.Left < 0 || r.Bottom > float64(s.height) || r.Right > float64(s.width) {
			p.t.Errorf("%s is not on the screen: %+v", selector, r)
		}
	}
}

// showsTopOf checks that the upper part of an element is in the window.
func (p page) showsTopOf(s screen, selector string, height float64) {
	p.t.Helper()
	r := p.rectangle(selector)
	if r.Bottom <= r.Top || r.Top < 0 || min(r.Top+height, r.Bottom) > float64(s.height) {
		p.t.Errorf("the top %v px of %s are not on the screen: %+v", height, selector, r)
	}
}

func TestTheFirstScreenOfAFirstVisit(t *testing.T) {
	forEachProblem(t, func(p page, info problem.Info, s screen) {
		p.Open(p.url + "#p=" + info.ID)
		p.is("#output", answerTo(p.t, info.ID, info.Samples[0].Input))
		p.shows(s, ".purpose", "h1", "#input", "#share", "#invite.solid")
		p.showsTopOf(s, "#output", 80)
	})
}

const anyProgram = "print(1)\n"

func TestFindMyBugOpensTheEditor(t *testing.T) {
	onEachScreen(t, func(p page, s screen) {
		p.Open(p.url)
		p.Click("#invite")
		p.Wait(`document.activeElement.closest("#program .code") !== null`)
		p.Wait(`$(".program-first") !== null && scrollY === 0`)
		p.shows(s, "#run", "#find", "#program .code")
	})
}

func TestAPastedProgramStaysInViewWhenItsCardMoves(t *testing.T) {
	onEachScreen(t, func(p page, s screen) {
		p.Open(p.url)
		p.Drop("#program", p.file("mine.py", anyProgram))
		p.Wait(`$(".program-first #find.solid") !== null && scrollY === 0`)
		p.shows(s, "#run", "#find", "#program .code")
	})
}

func TestTheFirstScreenOfALinkWithAProgram(t *testing.T) {
	forEachProblem(t, func(p page, info problem.Info, s screen) {
		mistake := info.Guide.Mistakes[0]
		work := link.Work{Input: mistake.Input, Source: anyProgram, Language: "python"}
		p.Open(p.url + fragmentOf(p.t, info.ID, work))
		p.shows(s, "#run", "#find")
		p.showsTopOf(s, "#program .code", 150)

		work.Output = mistake.Output
		p.Go(p.url + fragmentOf(p.t, info.ID, work))
		p.verdict("wrong", "")
		p.shows(s, "#run", "#find", "#verdict")
		if s.width > s.height {
			p.shows(s, "#input", "#answer")
			p.showsTopOf(s, ".yours.wrong", 150)
		}
	})
}

func TestTheFirstScreenOfALinkWithAWrongOutput(t *testing.T) {
	forEachProblem(t, func(p page, info problem.Info, s screen) {
		mistake := info.Guide.Mistakes[0]
		p.Open(p.url + fragmentOf(p.t, info.ID, link.Work{Input: mistake.Input, Output: mistake.Output}))
		p.verdict("wrong", "")
		p.is("#picture-title", "Where your output goes wrong")
		p.shows(s, "#verdict")
		p.showsTopOf(s, ".yours.wrong", 200)

		yours, right := p.rectangle(".yours.wrong"), p.rectangle(".mine")
		beside := yours.Top == right.Top && yours.Right <= right.Left
		above := yours.Bottom <= right.Top
		if wide := s.width > s.height; wide && !beside || !wide && !above {
			p.t.Errorf("the user's picture at %+v does not lead the right one at %+v", yours, right)
		}
	})
}

func TestAChangedVerdictDoesNotMoveTheOutput(t *testing.T) {
	phone := screen{360, 640}
	p := newPage(t, site())
	p.Look(phone.width, phone.height, "light")
	p.Open(p.url + "#p=soccer")
	p.Paste("#answer", soccerAnswer)
	p.verdict("accepted", "")
	p.is("#picture-title", "Why it is right")
	before := p.rectangle("#answer")
	p.Paste("#answer", "1 2 3 3")
	p.verdict("wrong", "")
	if after := p.rectangle("#answer"); after != before {
		t.Errorf("the field has moved from %+v to %+v", before, after)
	}

	p.Reload()
	p.verdict("wrong", "")
	p.Do(`scrollTo(0, 0)`)
	p.shows(phone, "#verdict")
	p.Paste("#answer", soccerAnswer)
	p.verdict("accepted", "")
	p.shows(phone, "#verdict", "#answer")
}

func TestAnInputErrorShowsAnExample(t *testing.T) {
	for _, info := range solver.Problems() {
		p := open(t, "#p="+info.ID)
		p.Paste("#input", "what?")
		p.has("#picture", info.InputFormat)
		example := chrome.Eval[string](p.Tab, `$("#example").textContent`)
		p.Paste("#input", example)
		p.is("#output", answerTo(t, info.ID, example))
		p.is("#picture-title", "Why it is right")
	}
}

func TestCopyTakesTheWholeInput(t *testing.T) {
	p := open(t, "#p=soccer")
	league := largeLeague(t)
	p.Paste("#input", league)
	p.has(".held", "MB")
	p.Copy("something else")
	p.Click("#copy-input")
	p.has("#notice", "Input copied")
	if got := p.Clipboard(); got != league {
		t.Errorf("the clipboard has %d bytes, want the input's %d", len(got), len(league))
	}
}

func TestAPhoneUnfoldsTheStatement(t *testing.T) {
	p := open(t, "#p=soccer")
	p.Look(360, 640, "light")
	const read = `document.body.innerText.includes("One round of the season")`
	p.Wait("!" + read)
	p.Click(".statement summary")
	p.Wait(read)
}
