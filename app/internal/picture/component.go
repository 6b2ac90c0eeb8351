package picture

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/podium/podium/app/internal/job"
	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/solver/awards"
	"github.com/podium/podium/solver/problem"
)

// A Scene is what a picture shows.
type Scene struct {
	Solution problem.Solution
	Output   string           // the user's
	Verdict  *problem.Verdict // on Output, or nil

	Hidden bool // whether the answer is hidden, for the user to find

	// Taught is the source of the solution to step through, while the user does that.
	Taught string

	// Split is the best split that keeps equal scores together, if the user wants
	// that one. The picture of Awards then takes it for the best.
	Split *awards.Split
}

// sameStart reports whether one drawing can show both scenes.
func (s Scene) sameStart(other Scene) bool {
	if s.Hidden != other.Hidden {
		return false
	}
	if s.Split != nil && other.Split != nil {
		return s.Solution == other.Solution && *s.Split == *other.Split
	}
	return s.Solution == other.Solution && s.Split == other.Split
}

// A Source supplies a picture with its scene, and takes its requests.
type Source interface {
	Controls
	Scene() Scene
	// Later does something after a delay, and redraws, unless the tag is stale by then.
	Later(tag job.Tag, delay time.Duration, do func())
}

// A Picture is the component that draws a solved input. It redraws after its own
// events, and when Revision changes.
type Picture struct {
	app.Compo
	Problem  string
	Revision int
	Source   Source // the same for as long as Problem is

	drawing drawing
	drawn   Scene   // what drawing was made from
	player  *player // while the user steps through drawing
}

// CompoID implements [app.DismountEnforcer].
func (p *Picture) CompoID() string { return p.Problem }

// Render implements [app.Composer].
func (p *Picture) Render() app.UI {
	var body Node
	if bug := job.Guard(func() { body = p.draw() }); bug != nil {
		body = El("p.box.bad", Explain(bug))
	}
	return body.UI()
}

func (p *Picture) draw() Node {
	scene := p.Source.Scene()
	if scene.Solution == nil {
		return El("div") // an event of its own has changed the input; the page is about to follow
	}
	if !scene.sameStart(p.drawn) {
		p.drawing = newDrawing(scene, p.Source)
		p.drawn = Scene{Solution: scene.Solution, Split: scene.Split, Hidden: scene.Hidden}
		p.closePlayer()
		if d, ok := p.drawing.(interface{ Hide() }); ok && scene.Hidden {
			d.Hide()
		}
	}
	if scene.Verdict != p.drawn.Verdict {
		p.drawing.Compare(scene.Output, scene.Verdict)
		p.drawn = scene
	}
	t, teaches := p.drawing.(teacher)
	if scene.Taught == "" || !teaches {
		p.closePlayer()
		return p.drawing.Draw()
	}
	if p.player == nil {
		p.drawing.Draw() // which settles the team or case that the steps are about
		p.player = newPlayer(t, scene.Taught, p.Source)
	}
	return p.player.draw()
}

func (p *Picture) closePlayer() {
	if p.player != nil {
		p.player.goTo(0) // which stops it playing
	}
	p.player = nil
}
