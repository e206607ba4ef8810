# A frame: the place. A site needs up to three rooms of one type, or six with --method d6.
# To see it: delvepress site --theme FOLDER --frame windmill
frames:
  windmill:
    about: A tall wooden mill on a hill.
    setting: timber
    openings: This mill has ground the valley’s corn for six generations.
    feature:
    - name: Cart Shed
      seen: A loaded cart stands on a slope, held by one brick.
      text: Kick the brick away, and it clears the floor.
      spot: beside the cart
      nook: under the cart’s seat
      props: [cart]
      shape: hall
      outer: yes
    - name: Sack Loft
      seen: Sacks are heaped round an open hatch and its rope.
      text: The hoist lifts one person, if another jumps.
      props: [sacks, ropes]
    - name: Miller’s Parlour
      seen: Flour lies on the table like a cloth.
      text: It shows the tracks of everyone who has passed today.
      props: [table]
    - name: Meal Floor
      seen: Warm flour trickles from three wooden spouts.
      text: Whispers carry up the spouts to every floor.
    - name: Donkey Stable
      seen: A patient donkey is eating its own door.
      text: It will drag anything, for an apple.
    - name: Dressing Bench
      seen: A spare millstone stands on edge, among chisels.
      text: Two people could set it rolling.
    danger:
    - name: Stone Floor
      seen: The millstones turn unfed, with half a sleeve between them.
      text: They drag in anyone who is pushed against them.
      harm: 2 dodge
      props: [wheel]
      shape: round
    - name: Sail Gallery
      seen: The sails sweep past a broken rail.
      text: They strike whoever does not duck.
      harm: 2 dodge
      props: [railing]
    - name: Dust Bin
      seen: The air is white, and a sign forbids candles.
      text: Any flame sets off the dust.
      harm: 3 endure
      props: [sign]
    - name: Brake Wheel
      seen: A wooden wheel smokes against its brake.
      text: Touching the lever makes it throw its teeth.
      harm: 2 dodge
    - name: Sack Trap
      seen: Two flaps in the floor are worn pale.
      text: They drop whoever stands on both.
      harm: 1 dodge
    - name: Rotten Stair
      seen: Every third step has a toadstool on it.
      text: Those steps give way.
      harm: 1 dodge
    opportunity:
    - name: Toll Office
      seen: An iron chest is shallower inside than out.
      text: Its false bottom, on a spring [harm 1 dodge], hides <treasure>.
      props: [chest]
    - name: Owl’s Rafter
      seen: Something shines in a nest, high overhead.
      text: The owl [threat 1] is sitting on <treasure>.
      props: [nest]
    - name: Grain Pit
      seen: A strap sticks out from the middle of the barley.
      text: The grain swallows walkers [harm 2 endure]. The strap leads to <treasure>.
      props: [pit]
    - name: Mill Cap
      seen: A bundle is tied to the weathervane.
      text: A windy climb [harm 2 dodge] wins <treasure>.
    - name: Rats’ Larder
      seen: A drift of stolen things fills one corner.
      text: The rats [threat 1] will fight for <treasure>.
    - name: Bread Oven
      seen: One loaf has been left in, and has not risen.
      text: It is very hot [harm 1 endure], and hides <treasure>.
