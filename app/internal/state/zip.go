package state

import (
	"encoding/binary"
	"hash/crc32"

	"github.com/podium/podium/solver/problem"
)

// zip stores files in a zip archive, uncompressed. It is written by hand because
// archive/zip would add about 18 kB, and take the first visit past its limit; the
// tests read it with that.
func zip(files []problem.File) string {
	// put appends pairs of a width in bytes and a little-endian value.
	put := func(to []byte, fields ...int) []byte {
		for i := 0; i < len(fields); i += 2 {
			to = binary.LittleEndian.AppendUint32(to, uint32(fields[i+1]))[:len(to)+fields[i]]
		}
		return to
	}
	const version, january1980 = 10, 1<<5 | 1

	var body, directory []byte
	for _, f := range files {
		// Version needed, flags, method, time, date, checksum, both sizes, lengths of name and extra.
		header := put(nil, 2, version, 2, 0, 2, 0, 2, 0, 2, january1980,
			4, int(crc32.ChecksumIEEE([]byte(f.Text))), 4, len(f.Text), 4, len(f.Text), 2, len(f.Name), 2, 0)

		// The directory adds the maker's version, then comment, disk, attributes and offset.
		directory = append(put(append(directory, "PK\x01\x02"...), 2, version), header...)
		directory = append(put(directory, 2, 0, 2, 0, 2, 0, 4, 0, 4, len(body)), f.Name...)
		body = append(append(append(body, "PK\x03\x04"...), header...), f.Name+f.Text...)
	}
	// Two disk numbers, the count of files twice, the directory's size and offset, a comment.
	end := put([]byte("PK\x05\x06"), 2, 0, 2, 0, 2, len(files), 2, len(files), 4, len(directory), 4, len(body), 2, 0)
	return string(body) + string(directory) + string(end)
}
