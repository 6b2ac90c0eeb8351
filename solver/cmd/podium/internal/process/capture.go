package process

import "slices"

// A head keeps the start of a stream, and calls full when there is more.
type head struct {
	limit   int
	full    func()
	kept    []byte
	flooded bool
}

func (h *head) Write(p []byte) (int, error) {
	room := h.limit - len(h.kept)
	h.kept = append(h.kept, p[:min(room, len(p))]...)
	if len(p) > room {
		h.flooded = true
		h.full()
	}
	return len(p), nil
}

// A tail keeps the end of a stream.
type tail struct {
	limit int
	kept  []byte
}

func (t *tail) Write(p []byte) (int, error) {
	t.kept = append(t.kept, p...)
	surplus := max(0, len(t.kept)-t.limit)
	t.kept = slices.Delete(t.kept, 0, surplus)
	return len(p), nil
}
