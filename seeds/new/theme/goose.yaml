# A trouble: who is there now. It is dealt into any frame. docs/plots.md explains each key.
# To see it: delvepress site --theme FOLDER --trouble goose
troubles:
  goose:
    about: Poachers, and a goose that lays gold.
    plots:
    - titles: The Golden Goose
      shape: heist
      opening: Poachers hold a goose that lays gold. They mean to cut it open at dusk.
      hook: A widow grabs your sleeve. They have taken her goose, and she saw you watching.
      rule: Whatever the goose pecks turns to gold for a turn, and is too heavy to lift.
      rulings: [It pecks whatever has barley on it.]
      tick: after any fight
      solution:
      - The party finds barley at <at far>.
      - They get the goose away from <at deep>.
      showdown:
        begins: When the goose is untied, the poachers come running with a net.
        each-round: Two poachers shoot, and one throws the net. The goose pecks whoever is nearest.
        won: The poachers flee once one of them has been turned to gold.
        lost: They carry the goose to <at hub>, and sharpen a knife.
        after: The goose must still be led to <at door>, past the poacher who has just thawed.
      pieces:
        goose:
          who: the goose
          at: deep
          look: A goose as tall as a pony, in a temper.
          text: It is tethered <spot>.
          wants: its supper
          manner: Follows anyone who has barley, and attacks anyone else.
          threat: {rank: 3}
        poachers:
          who: the poachers
          at: hub
          look: Three men with bandaged hands.
          wants: all the gold at once
          manner: Warn strangers off once, then shoot.
          threat: {rank: 2, number: 3, armour: 1}
          special: One has a net [harm 0 dodge].
      uses:
      - A rope lies <nook>. Pecked, it makes a rigid pole.
      - A mantrap gapes <spot> [harm 2 dodge].
      - An umbrella stands <spot>. Pecked, it stops arrows.
      levers:
      - at: far
        text: A bag of barley lies <nook>.
        snag: It leaks, and the poachers follow the trail.
        rumour: Mice have been busy at <where>.
      secrets:
      - text: A clutch of real eggs lies <nook>.
        out: The goose will not leave without its eggs, and the widow wants only gold.
        end: If the eggs hatch, the valley has six more.
      steps:
      - text: The goose slips its tether, and goes to feed.
        move: {goose: far}
      - text: The poachers corner it, and shoot at anyone near.
        move: {poachers: goose}
      - text: They cut it open, and find nothing.
        move: {goose: gone}
      ends:
      - If the goose comes home, the widow pays one egg [worth 3].
      - If it dies, she tells everyone whose fault it was.
