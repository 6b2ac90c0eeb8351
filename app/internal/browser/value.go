//go:build js && wasm

package browser

import (
	"errors"
	"unsafe"

	"github.com/hack-pad/safejs"
)

// A value is a JavaScript value, or the first exception on the way to it. That
// lets a chain of calls be checked once, at its end.
type value struct {
	js  safejs.Value
	err error
}

func global() value { return value{js: safejs.Global()} }

func wrap(js safejs.Value, err error) value { return value{js: js, err: err} }

// get goes through Reflect, because Go can catch what a call throws but not
// what a getter throws, as the one of localStorage may.
func (v value) get(name string) value {
	return wrap(safejs.Global().Get("Reflect")).call("get", v, name)
}

func (v value) set(name string, to any) {
	wrap(safejs.Global().Get("Reflect")).call("set", v, name, to)
}

func (v value) call(method string, args ...any) value {
	plain, err := v.unwrap(args)
	if err != nil {
		return value{err: err}
	}
	return wrap(v.js.Call(method, plain...))
}

// construct calls the global constructor of a class.
func construct(class string, args ...any) value {
	v := global().get(class)
	plain, err := v.unwrap(args)
	if err != nil {
		return value{err: err}
	}
	return wrap(v.js.New(plain...))
}

// unwrap returns args as safejs takes them, or the first error of v and args.
func (v value) unwrap(args []any) ([]any, error) {
	plain := make([]any, len(args))
	err := v.err
	for i, arg := range args {
		plain[i] = arg
		if arg, ok := arg.(value); ok {
			plain[i] = arg.js
			if err == nil {
				err = arg.err
			}
		}
	}
	return plain, err
}

// truthy, text and number return a zero value after an exception.
func (v value) truthy() bool {
	truthy, err := v.js.Truthy()
	return v.err == nil && err == nil && truthy
}

func (v value) text() string {
	if v.err != nil || v.js.Type() != safejs.TypeString {
		return ""
	}
	text, _ := v.js.String() // cannot fail for a string
	return text
}

// longText is [value.text] for a string that may have megabytes. If that is ASCII, the
// browser writes it straight into Go's memory, which is several times as fast as the
// two copies that syscall/js makes.
func (v value) longText() string {
	size := v.length() // also in bytes, if the string is ASCII
	bytes := make([]byte, size)
	done := construct("TextEncoder").call("encodeInto", v, viewOf(bytes))
	if done.get("read").integer() != size {
		return v.text()
	}
	// Nothing else holds the bytes, so they can become the text without a copy.
	return unsafe.String(unsafe.SliceData(bytes), size)
}

// viewOf returns a Uint8Array that shares the memory of bytes, which must be on the
// heap. It becomes empty if Go's memory grows, and then nothing can be written to it.
func viewOf(bytes []byte) value {
	address := uintptr(unsafe.Pointer(unsafe.SliceData(bytes)))
	return construct("Uint8Array", global().get("podiumMemory").get("buffer"), address, len(bytes))
}

func (v value) number() float64 {
	if v.err != nil || v.js.Type() != safejs.TypeNumber {
		return 0
	}
	number, _ := v.js.Float() // cannot fail for a number
	return number
}

func (v value) integer() int { return int(v.number()) }

// length returns the length of a string without copying it into Go.
func (v value) length() int { return global().call("Object", v).get("length").integer() }

// items returns the members of an array.
func (v value) items() []value {
	items := make([]value, v.get("length").integer())
	for i := range items {
		items[i] = v.call("at", i)
	}
	return items
}

// callbackOf makes a JavaScript function of run. It lasts until it is released.
func callbackOf(run func(args []value)) (_ value, release func()) {
	f, err := safejs.FuncOf(func(_ safejs.Value, raw []safejs.Value) any {
		args := make([]value, len(raw))
		for i, arg := range raw {
			args[i] = value{js: arg}
		}
		run(args)
		return nil
	})
	return wrap(f.Value(), err), f.Release
}

// callback is [callbackOf] for one argument, which may be undefined.
func callback(run func(arg value)) (_ value, release func()) {
	return callbackOf(func(args []value) {
		first := value{js: safejs.Undefined()}
		if len(args) > 0 {
			first = args[0]
		}
		run(first)
	})
}

// await calls done when the promise v settles, or at once if v is an exception.
func (v value) await(done func(result value)) {
	var releaseKept, releaseBroken func()
	settle := func(result value) {
		releaseKept()
		releaseBroken()
		done(result)
	}
	kept, releaseKept := callback(settle)
	broken, releaseBroken := callback(func(reason value) {
		settle(value{err: errors.New(global().call("String", reason).text())})
	})
	if waiting := v.call("then", kept, broken); waiting.err != nil {
		settle(waiting)
	}
}
