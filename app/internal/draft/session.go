package draft

import (
	"encoding/json"
	"slices"

	"github.com/podium/podium/app/internal/box"
)

// maxHistory bounds the bytes of one box's history that outlive a reload.
const maxHistory = 256 << 10

// A Session is what one tab remembers of a problem across a reload.
type Session struct {
	DraftKey  string
	Fragment  string // of the link that was shown, if any
	View      View
	Histories map[string][]box.Text // by box, the oldest text first
}

// NewSession returns a session without histories.
func NewSession(draftKey string, v View) Session {
	return Session{DraftKey: draftKey, View: v, Histories: map[string][]box.Text{}}
}

type storedSession struct {
	DraftKey  string              `json:"draft,omitempty"`
	Fragment  string              `json:"link,omitempty"`
	Histories map[string][]string `json:"histories"`
	storedView
}

func sessionKey(problemID string) string { return "podium:session:" + problemID }

// LoadSession returns the session of a problem, or the zero Session.
func LoadSession(tab Storage, problemID string) Session {
	var stored storedSession
	if json.Unmarshal([]byte(tab.Load(sessionKey(problemID))), &stored) != nil {
		return Session{}
	}
	s := NewSession(stored.DraftKey, stored.view())
	s.Fragment = stored.Fragment
	for name, values := range stored.Histories {
		for _, value := range values {
			s.Histories[name] = append(s.Histories[name], box.NewText(value))
		}
	}
	return s
}

// Save stores the session, with the latest editable texts of each history.
func (s Session) Save(tab Storage, problemID string) {
	stored := storedSession{
		DraftKey:   s.DraftKey,
		Fragment:   s.Fragment,
		storedView: storeView(s.View),
		Histories:  map[string][]string{},
	}
	for name, texts := range s.Histories {
		var values []string
		size := 0
		for _, text := range slices.Backward(texts) {
			if text.Held {
				continue
			}
			size += text.Size
			if size > maxHistory {
				break
			}
			values = append(values, text.Value)
		}
		slices.Reverse(values)
		stored.Histories[name] = values
	}
	encoded, _ := json.Marshal(stored) // strings and numbers cannot fail

	// The page promises nothing about a session, so a full storage is no error.
	_ = tab.Store(sessionKey(problemID), string(encoded))
}
