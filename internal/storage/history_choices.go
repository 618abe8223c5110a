package storage

import (
	"encoding/binary"
	"hash/crc32"
	"math"

	"pig/controller"
)

// packedChoices is the size of the column: five numbers for each of two seats, and a checksum.
const packedChoices = 2*5*8 + crc32.Size

// packChoices makes one column of both seats' sums, as a listing does. The order is a stored format.
func packChoices(choices [2]controller.Choices) (packed []byte) {
	for _, seat := range choices {
		for _, number := range []float64{float64(seat.Decisions), seat.Stake, seat.HeldEarly, seat.RolledLong, seat.Endgame} {
			packed = binary.BigEndian.AppendUint64(packed, math.Float64bits(number))
		}
	}
	return binary.BigEndian.AppendUint32(packed, crc32.ChecksumIEEE(packed))
}

// unpackChoices takes a column that is empty or damaged for a game without decisions.
func unpackChoices(packed []byte) (choices [2]controller.Choices) {
	const body = packedChoices - crc32.Size
	if len(packed) != packedChoices || binary.BigEndian.Uint32(packed[body:]) != crc32.ChecksumIEEE(packed[:body]) {
		return choices
	}
	for seat := range choices {
		number := func(i int) float64 { return math.Float64frombits(binary.BigEndian.Uint64(packed[(5*seat+i)*8:])) }
		choices[seat] = controller.Choices{Decisions: int(number(0)), Stake: number(1), HeldEarly: number(2), RolledLong: number(3), Endgame: number(4)}
	}
	return choices
}
