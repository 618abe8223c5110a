package room

import (
	"crypto/sha256"
	"encoding/hex"

	"golang.org/x/text/cases"

	"pig/model"
)

// Applicant is a person who asks for a place in a game or a class.
type Applicant struct {
	Name string
	// Key, which may be left out, lets them ask again after a lost answer.
	Key RetryKey
	// Address is where the request came from. It counts towards the limits.
	Address string
	// Device is the same for all of a person's requests, and is never shown.
	Device string
}

// Admit gives the applicant's token for a place, and the hash of their retry key, which is zero if they have none.
func (a Applicant) Admit(secret model.Seed, place int) (token Token, key Hash) {
	if a.Key == "" {
		return NewToken(), Hash{}
	}
	return a.Key.Token(secret, place), a.Key.Hash()
}

// PersonID is always the same for a name on a device, in upper or lower case. It goes in records, and is no secret.
// It must keep matching stored records, so it cannot use model.FoldName, which drops invisible characters.
func PersonID(device, name string) string {
	sum := sha256.Sum256([]byte(device + "\n" + cases.Fold().String(name)))
	return "p" + hex.EncodeToString(sum[:6]) // the letter keeps a spreadsheet from taking it for a number
}
