use crate::{Sprite, nearest_of_256};

fn corner() -> Sprite {
    Sprite::new(3, vec![Some(1), Some(2), Some(3), Some(4), None, None])
}

#[test]
fn a_quarter_turn_is_clockwise_and_four_of_them_lose_nothing() {
    let turned = corner().turned(90.0);
    assert_eq!(turned, Sprite::new(2, vec![Some(4), Some(1), None, Some(2), None, Some(3)]));
    assert_eq!(turned.turned(90.0).turned(90.0).turned(90.0), corner());
}

#[test]
fn doubling_rounds_a_slope_and_keeps_a_lone_pixel() {
    let slope = Sprite::new(2, vec![None, Some(1), Some(1), Some(1)]).resized(4, 4);
    assert_eq!((slope.at(0, 0), slope.at(1, 1)), (None, Some(1)));
    assert_eq!(Sprite::new(1, vec![Some(7)]).resized(2, 2), Sprite::new(2, vec![Some(7); 4]));
}

#[test]
fn each_of_the_256_is_its_own_nearest_and_cream_is_not_pink() {
    for colour in (0..1 << 24).step_by(9973) {
        let (number, nearest) = nearest_of_256(colour);
        assert_eq!(nearest_of_256(nearest), (number, nearest));
        assert!(number >= 16);
    }
    let [_, red, green, blue] = nearest_of_256(0x00ee_e6d8).1.to_be_bytes();
    assert!(red == green && blue <= green);
}
