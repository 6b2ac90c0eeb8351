//go:build js && wasm

package browser

// openStorage takes hold of localStorage. Where that throws, it also hides it
// from go-app, which reads its length at the start and would die of that.
func (b *Browser) openStorage() {
	if b.storage = b.window.get("localStorage"); !b.storage.truthy() {
		empty, property := construct("Object"), construct("Object")
		empty.set("length", 0)
		property.set("value", empty)
		b.window.get("Object").call("defineProperty", b.window, "localStorage", property)
	}
}

// Load implements [state.Host].
func (b *Browser) Load(key string) string { return b.storage.call("getItem", key).text() }

// Store implements [state.Host].
func (b *Browser) Store(key, text string) error { return b.storage.call("setItem", key, text).err }
