package class

import "pig/model"

// Limits bound what teachers and pupils can make the school hold.
type Limits struct {
	// Classes is how many may be going on at once, and AddressClasses how many of those made from one address.
	Classes, AddressClasses int
	// Stored is how many there may be in all. One address may have half.
	Stored int
	// Pupils is for one class, AddressPupils for those of them from one address, and Joins counts the removed too.
	Pupils, AddressPupils, Joins int
	// AllPupils is for the whole school. One address may have half.
	AllPupils int
	// Activities is for one class. Throws, PairRounds and Entries are for one activity.
	Activities, Throws, PairRounds, Entries int
	// HandIns is for one pupil in one league.
	HandIns int
	// Name is in characters.
	Name int
}

// DefaultLimits leave room for a hall of pupils behind one address.
func DefaultLimits() Limits {
	return Limits{
		Classes: 1000, AddressClasses: 200, Stored: 40000,
		Pupils: 2000, AddressPupils: 1500, Joins: 5000, AllPupils: 40000,
		Activities: 50, Throws: 2000, PairRounds: 30, Entries: 200, HandIns: 500,
		Name: model.MaxNameLength,
	}
}
