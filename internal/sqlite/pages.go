package sqlite

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io/fs"
	"iter"
	"maps"
	"math"
	"os"
	"slices"
)

// This file finds rows without the trees that lead to them, by SQLite's file
// format. SQLite's own recovery extension is not in the driver.

// pageSize is SQLite's default, which Pig never changes. The header that states it may be the damaged part.
const pageSize = 4096

// pages are a database's pages by number, from 1.
type pages map[uint32][]byte

// readPages reads a file as its log has left it, without the pages that are free.
func readPages(path string) (pages, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	log, err := os.ReadFile(path + "-wal")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	p := pages{}
	for number := uint32(1); len(content) >= pageSize; number++ {
		p[number], content = content[:pageSize], content[pageSize:]
	}
	p.applyLog(log)
	p.dropFree()
	return p, nil
}

// applyLog takes the pages of each commit. A frame with another salt is left from an earlier use of the log.
func (p pages) applyLog(log []byte) {
	const logHeader, frameHeader = 32, 24
	if len(log) < logHeader {
		return
	}
	salt, uncommitted := log[16:24], pages{}
	for frame := range slices.Chunk(log[logHeader:], frameHeader+pageSize) {
		if len(frame) < frameHeader+pageSize || !bytes.Equal(frame[8:16], salt) {
			continue
		}
		uncommitted[binary.BigEndian.Uint32(frame)] = frame[frameHeader:]
		if commits := binary.BigEndian.Uint32(frame[4:]) != 0; commits {
			maps.Copy(p, uncommitted)
			clear(uncommitted)
		}
	}
}

// dropFree forgets the free pages, which still hold rows that were deleted.
func (p pages) dropFree() {
	if !bytes.HasPrefix(p[1], []byte("SQLite format 3")) {
		return
	}
	for number := binary.BigEndian.Uint32(p[1][32:]); p[number] != nil; {
		list := p[number]
		count := binary.BigEndian.Uint32(list[4:])
		if count > pageSize/4-2 {
			return
		}
		delete(p, number)
		for i := range count {
			delete(p, binary.BigEndian.Uint32(list[8+4*i:]))
		}
		number = binary.BigEndian.Uint32(list)
	}
}

// rows gives the rowid and values of every whole row on a table's leaf page.
func (p pages) rows() iter.Seq2[int64, []any] {
	const tableLeaf, leafHeader = 0x0d, 8
	return func(yield func(int64, []any) bool) {
		for _, number := range slices.Sorted(maps.Keys(p)) {
			page := p[number]
			if page[0] != tableLeaf {
				continue
			}
			for i := range min(int(binary.BigEndian.Uint16(page[3:])), (pageSize-leafHeader)/2) {
				start := min(int(binary.BigEndian.Uint16(page[leafHeader+2*i:])), pageSize)
				if id, values, whole := p.row(page[start:]); whole && !yield(id, values) {
					return
				}
			}
		}
	}
}

// row reads a cell, and the overflow pages that hold the rest of a long one.
func (p pages) row(cell []byte) (id int64, values []any, whole bool) {
	const mostLocal, leastLocal, perOverflow = pageSize - 35, (pageSize-12)*32/255 - 23, pageSize - 4
	c := cursor{rest: cell}
	size, id := c.varint(), c.varint()
	if size < 0 || size > int64(len(p))*pageSize {
		return 0, nil, false
	}
	local := size
	if size > mostLocal {
		if local = leastLocal + (size-leastLocal)%perOverflow; local > mostLocal {
			local = leastLocal
		}
	}
	record := slices.Clone(c.take(local))
	for !c.broken && int64(len(record)) < size {
		link := c.take(4)
		if c.broken {
			break
		}
		next := cursor{rest: p[binary.BigEndian.Uint32(link)]}
		c.rest = next.take(4)
		record = append(record, next.take(min(size-int64(len(record)), perOverflow))...)
		c.broken = next.broken
	}
	values, whole = decode(record)
	return id, values, whole && !c.broken
}

// decode reads a record: the length of its header, a code for each value's type and size, and the values.
func decode(record []byte) (values []any, whole bool) {
	body := cursor{rest: record}
	header := cursor{rest: body.take((&cursor{rest: record}).varint())}
	header.varint()
	for len(header.rest) > 0 && !header.broken {
		switch code := header.varint(); {
		case code == 0:
			values = append(values, nil)
		case code >= 1 && code <= 6:
			values = append(values, body.integer([]int64{1, 2, 3, 4, 6, 8}[code-1]))
		case code == 7:
			values = append(values, math.Float64frombits(uint64(body.integer(8))))
		case code == 8 || code == 9:
			values = append(values, code-8)
		case code < 12:
			return nil, false
		case code%2 == 0:
			values = append(values, body.take((code-12)/2))
		default:
			values = append(values, string(body.take((code-13)/2)))
		}
	}
	return values, !header.broken && !body.broken && len(body.rest) == 0
}

// cursor reads bytes that may be damaged. It notes a read past their end, and does not panic.
type cursor struct {
	rest   []byte
	broken bool
}

func (c *cursor) take(size int64) (taken []byte) {
	if size < 0 || size > int64(len(c.rest)) {
		c.broken = true
		return nil
	}
	taken, c.rest = c.rest[:size], c.rest[size:]
	return taken
}

func (c *cursor) integer(size int64) (n int64) {
	for _, b := range c.take(size) {
		n = n<<8 | int64(b)
	}
	unused := 64 - 8*size
	return n << unused >> unused // extends the sign
}

// varint is big-endian, with seven bits in each byte and eight in a ninth.
func (c *cursor) varint() (n int64) {
	for range 8 {
		b := c.integer(1)
		if n = n<<7 | b&0x7f; b >= 0 {
			return n
		}
	}
	return n<<8 | c.integer(1)&0xff
}
