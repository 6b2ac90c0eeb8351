package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/app/internal/state"
)

// Props is what every component below the page is given. go-app redraws a
// component only after its own events, or when an exported field differs. So a
// picture can be played with while the cards around it stay as they are.
type Props struct {
	State    *state.State
	Problem  string // of the desk that is shown
	Revision int    // of that desk
}

func propsOf(s *state.State) Props {
	return Props{State: s, Problem: s.Desk.Problem.ID, Revision: s.Desk.Revision.Count()}
}

// A card is the component for each part of the page that keeps nothing itself.
type card struct {
	app.Compo
	Props
	ID     string // a card with another ID is built anew
	Trials int    // the revision of the desk's trials, if the card shows them
	Editor state.EditorStatus
	Hidden bool

	draw func(*state.State) Node
}

// CompoID implements [app.DismountEnforcer].
func (c *card) CompoID() string { return c.ID }

// Render implements [app.Composer].
func (c *card) Render() app.UI { return c.draw(c.State).UI() }

// deskCard is a card that follows the desk.
func deskCard(s *state.State, id string, draw func(*state.State) Node) Node {
	return Component(&card{Props: propsOf(s), ID: id, draw: draw})
}

// trialsCard is the program's card, which also follows its trials and its editor.
func trialsCard(s *state.State) Node {
	return Component(&card{Props: propsOf(s), ID: "program", Trials: s.Desk.Trials.Revision.Count(), Editor: s.Editor, draw: programCard})
}

// quietCard is a card that no edit changes. Each problem gets a new one, so that it
// starts closed.
func quietCard(s *state.State, draw func(*state.State) Node) Node {
	id := s.Desk.Problem.ID
	return Component(&card{Props: Props{State: s, Problem: id, Revision: s.Spoken()}, ID: id, Hidden: s.Desk.Lesson.Hidden, draw: draw})
}
