use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sleightless::math::{Group, Parity, Permutation, zeckendorf};

fn permutation() -> impl Strategy<Value = Permutation> {
    let places = Just((1..=9).collect::<Vec<usize>>()).prop_shuffle();
    places.prop_map(|images| Permutation::from_images(&images).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn permutations_obey_the_laws(a in permutation(), b in permutation()) {
        prop_assert!(a.then(&a.inverse()).is_identity());
        prop_assert_eq!(a.after(&b).image(4), a.image(b.image(4)));
        prop_assert_eq!(a.then(&b).parity() == Parity::Even, a.parity() == b.parity());
        prop_assert_eq!(&Permutation::from_cycles(&a.to_string(), 9).unwrap(), &a);
        prop_assert_eq!(a.repeated(3), a.then(&a).then(&a));
        let home = (1..).find(|times| a.repeated(*times).is_identity()).unwrap();
        prop_assert_eq!(a.order(), home.into());
    }

    #[test]
    fn groups_obey_the_laws(clocks in prop::collection::vec(2..200u32, 1..4), picks: [u32; 3]) {
        let group = Group::new(&clocks).unwrap();
        let [a, b, c] = picks.map(|pick| pick % group.order());
        prop_assert_eq!(group.add(a, b), group.add(b, a));
        prop_assert_eq!(group.add(group.add(a, b), c), group.add(a, group.add(b, c)));
        prop_assert_eq!(group.subtract(group.add(a, b), b), a);
        prop_assert_eq!(group.to_string().parse::<Group>().unwrap(), group);
    }

    #[test]
    fn zeckendorf_adds_up_without_neighbours(total: u32) {
        let terms = zeckendorf(total);
        prop_assert_eq!(terms.iter().sum::<u32>(), total);
        prop_assert!(terms.windows(2).all(|pair| pair[1] / 2 >= pair[0] && pair != [1, 2]));
    }
}

#[test]
fn nonsense_is_refused() {
    for cycles in ["(1 4)", "(1 2)(2 3)", "(0 1)", "1 2", "(1 2"] {
        assert!(Permutation::from_cycles(cycles, 3).is_err(), "{cycles}");
    }
    assert!(Permutation::from_images(&[1, 1]).is_err());
    for group in ["Z1", "Z0", "", "Z99999xZ99999", "dihedral"] {
        assert!(group.parse::<Group>().is_err(), "{group}");
    }
}
