//go:build js && wasm

package browser

import (
	"time"
	"unsafe"

	"github.com/hack-pad/safejs"

	"github.com/podium/podium/app/internal/state"
)

// file describes a File or a Blob.
func (b *Browser) file(file value) state.File {
	return state.File{
		Name: file.get("name").text(),
		Size: file.get("size").integer(),
		Read: func(done func(string, error)) {
			file.call("arrayBuffer").await(func(buffer value) {
				done(bytesOf(construct("Uint8Array", buffer)))
				b.redraw()
			})
		},
	}
}

// bytesOf copies a Uint8Array into a string, once.
func bytesOf(array value) (string, error) {
	if array.err != nil {
		return "", array.err
	}
	bytes := make([]byte, array.get("length").integer())
	_, err := safejs.CopyBytesToGo(bytes, array.js)
	return unsafe.String(unsafe.SliceData(bytes), len(bytes)), err
}

// arrayOf copies a string into a Uint8Array.
func arrayOf(contents string) value {
	array := construct("Uint8Array", len(contents))
	if array.err == nil {
		_, array.err = safejs.CopyBytesToJS(array.js, unsafe.Slice(unsafe.StringData(contents), len(contents)))
	}
	return array
}

// Decode implements [state.Host].
func (b *Browser) Decode(bytes, encoding string) string {
	decoded := construct("TextDecoder", encoding).call("decode", arrayOf(bytes))
	if decoded.err != nil {
		return bytes
	}
	return decoded.text()
}

// ChooseFile implements [state.Host].
func (b *Browser) ChooseFile(f state.Field) { b.picker(f).call("click") }

func (b *Browser) picker(f state.Field) value { return b.field(f + "-file") }

func (b *Browser) watchPicker(f state.Field) {
	b.on(b.picker(f), "change", func(value) {
		if file := b.picker(f).get("files").call("item", 0); file.truthy() {
			b.state.Desk.Open(f, b.file(file))
		}
		b.picker(f).set("value", "") // so that the same file can be chosen again
	})
}

// Download implements [state.Host].
func (b *Browser) Download(name, contents string) {
	array := arrayOf(contents)
	// With no type, some browsers add .txt to the name.
	options := construct("Object")
	options.set("type", "application/octet-stream")
	urls := b.window.get("URL")
	address := urls.call("createObjectURL", construct("Blob", b.window.get("Array").call("of", array), options))

	link := b.document.call("createElement", "a")
	link.set("href", address)
	link.set("download", name)
	link.call("click")
	time.AfterFunc(time.Minute, func() { urls.call("revokeObjectURL", address) })
}

// Copy implements [state.Host].
func (b *Browser) Copy(text string, done func(error)) {
	b.window.get("navigator").get("clipboard").call("writeText", text).await(func(result value) {
		done(result.err)
		b.redraw()
	})
}
