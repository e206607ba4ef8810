# A frame: the place. A site may need three rooms of any one type, so write at least that many.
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
