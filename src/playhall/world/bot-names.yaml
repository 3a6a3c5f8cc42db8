# One for each seat of the largest match.
[
  Acorn, Anchovy, Bagel, Banjo, Basil, Biscuit, Bongo, Button, Cactus, Cashew, Churro, Clover, Comet,
  Cricket, Domino, Dumpling, Ember, Falafel, Fiddle, Fig, Gecko, Ginger, Gumbo, Hazel, Hiccup, Igloo,
  Jalopy, Jigsaw, Juniper, Kazoo, Kettle, Kiwi, Lentil, Lychee, Mango, Marble, Mochi, Muffin, Nacho, Noodle,
  Nutmeg, Oboe, Olive, Paprika, Pebble, Pickle, Pretzel, Quince, Radish, Rocket, Rumba, Saffron, Sprout,
  Taco, Tango, Toffee, Truffle, Ukulele, Velvet, Waffle, Walnut, Yoyo, Ziggy, Zucchini
]
