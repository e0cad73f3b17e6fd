from vision.seeing.leans import askew

SIZE = 800 + 600j


def flags(*dice):
    """Each die is its place and its lean."""
    boxes = [(at.real - 20, at.imag - 20, at.real + 20, at.imag + 20) for at, _ in dice]
    return askew(boxes, [lean for _, lean in dice], SIZE)


def test_a_slanted_camera_leans_every_die_upward():
    assert flags((300 + 200j, -0.25j), (500 + 400j, -0.22j)) == [False, False]


def test_a_wide_lens_leans_dice_outward():
    assert flags((50 + 300j, -0.18), (750 + 300j, 0.18), (400 + 550j, 0.13j)) == [False] * 3


def test_the_die_that_leans_unlike_the_others_is_askew():
    flat = [(at + 300j, 0) for at in (200, 300, 500)]
    assert flags(*flat, (400 + 300j, -0.2j)) == [False, False, False, True]


def test_a_die_alone_may_lean_only_as_a_camera_would_make_it():
    assert [flags((SIZE / 2, lean)) for lean in (-0.2j, 0.2j, 0.2)] == [[False], [True], [True]]
