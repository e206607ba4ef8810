frames:
  hollow-tree:
    homes:
    - trouble: fair-folk
      titles: [Until the Last Leaf Falls, The Green Thread, A Lease of Oak]
      shape: stop-the-foe
      centrepiece: Long Bough
      opening: The fair folk leased this oak to a village until its last leaf should fall. For three hundred autumns the villagers have sewn the leaves on. Now the Landlord has come with scissors. When he finishes, the tree will close with everyone inside. He cannot be argued with, but he loves a wager.
      hook: A brown leaf lands on your shoulder, darned so often that it is mostly thread. A baker slides down a rope after it, sobbing. The village is leased until the last leaf falls, he says, and the Landlord is snipping. He gives you a needle and a reel of green thread.
      rule: One stitch of green thread fastens anything to anything, until somebody spends a round unpicking it.
      rulings:
      - The party has plenty. Stitching an enemy needs an attack roll. A stitched shadow pins its owner.
      - The Landlord’s scissors cut any stitch, and cannot be stitched.
      - Sewing leaves back on gains nothing. He snips faster.
      tick: whenever the Landlord is attacked
      solution:
      - The party climbs through a village coming unstitched, to hear Aino recite the lease at <at hub>.
      - They hunt for leaves that cannot fall, at <at side> and <at far>, sewing up the Wrens who chase them.
      - They play the Landlord, who starts at <at deep>, for the lease, then catch their own shadows.
      showdown:
        begins: Challenged anywhere, the Landlord stakes the lease on a game. Each round, one of the party holds up a leaf for him to cut.
        each-round: He attacks the holder, and fells the leaf if he hits. Each new trick, such as sewing it inside a boot, makes him miss. Two Wrens stab the others.
        won: Save three leaves before he fells three. The book and the holly each count as one.
        lost: He snips a thumb from each of the party. The village has ten minutes to get out.
        after: The Landlord bows, and snips off the party’s shadows, for costs. They flee to <at near>, and fight to stay free [threat 2]. Each must be pinned, and sewn back onto the right heels.
      pieces:
        landlord:
          who: the Landlord
          at: deep
          look: A tall gentleman in russet velvet, with scissors as long as oars.
          text: He stands <spot>, snipping off leaves.
          wants: vacant possession
          manner: Ignores pleas, and attacks anyone who hinders him. He stops at once for the word “wager”, and keeps to the letter of the lease.
          threat: {rank: 4, armour: 1}
          special: He snips belts, bowstrings and ropes from ten paces.
        aino:
          who: Needlewoman Aino
          at: hub
          look: An old woman, nearly blind, with a thimble on every finger.
          text: She sits <spot>, threading needles for the village.
          wants: one more autumn
          manner: Recites the lease, which says “leaf” but not what kind. She knows that the Landlord gambles, and has heard of an oak-pulp book and a holly graft.
        wrens:
          who: the Wrens
          at: side
          look: Five wrens the size of children, in livery, with steel bodkins.
          text: They are <spot>, unpicking a library.
          wants: wages, paid by the yard
          manner: The Landlord’s servants stab anyone carrying thread. Any long seam keeps two of them busy unpicking it.
          threat: {rank: 2, number: 5}
          special: Two together can carry someone off and drop them [harm 2 dodge].
        wenna:
          who: Wenna
          at: far
          look: A girl with scratched arms, trying to stand in front of a bush.
          text: She hides <spot>, where she once grafted holly onto the oak.
          wants: not to be banished for grafting
          manner: Denies everything, until promised that Aino will pardon her. Then she helps, and climbs better than anyone.
      uses:
      - A hammock full of keg-sized acorns hangs <spot>. Anything stitched to it goes too, when it is cut down [harm 3 dodge].
      - A stag beetle [threat 3] dozes <spot>, in harness. Woken, it bolts, towing whatever is sewn to it.
      - Fallen leaves, stiff with darning, are heaped <spot>. Sewn thickly to sleeves, they make wings that glide.
      levers:
      - at: side
        text: A book made of this oak’s pulp is chained <spot>. Its leaves are bound in. Naming it in the Landlord’s game counts as one leaf saved.
        snag: It screams when touched, until sewn shut. The Wrens come to tear it up.
        rumour: The schoolmaster carried one book to <where>, laughing rather wildly.
      - at: far
        text: Wenna’s holly grows <spot>. It is evergreen, and part of the oak. If she swears to that, the Landlord concedes one leaf.
        snag: Grafting is a crime. Aino pardons it only if shown a sprig.
        rumour: A girl at <where> has prickle scratches, and will not say where from.
      secrets:
      - at: near
        text: Fairy children huddle <spot>, blue with cold. The tree was their home, lent out of pity for one summer. Aino has always known.
        out: The lease stands. The Landlord calls out his children, who lent their home for one summer, and cannot survive another winter. Turn out half the village for them, or shut the door?
        when: after
        end: If the fairy children come in, somebody must choose which half of the village leaves. If not, they are dead by spring.
        rumour: Thin little faces watch the lit windows from <where> every night.
      steps:
      - text: Leaves fall in hundreds. The Wrens fly to arrest Aino, and attack anyone with her.
        move: {wrens: aino}
      - text: The wood groans, and every doorway narrows by half, nipping those on a path [harm 1 dodge]. Wenna runs for the way out.
        move: {wenna: door}
      - text: The boughs are bare. The Landlord comes for the leaves on Aino’s cap, and cuts down whoever is in between.
        move: {landlord: aino}
      - text: The last leaf drifts down. The tree is solid to the core, with the village in it.
        move: {aino: gone}
      gate:
        text: The Landlord has snipped a stair into slices. They hang by splinters, over a long drop [harm 2 dodge].
        ways: Sew each step as you go, stitch your cuffs up the wall, or swing over on a rope.
      wandering:
      - A fairy bailiff [threat 3] is measuring for curtains, and throws out whatever spoils the view.
      - A snipped balcony comes down through the leaves, with its geraniums [harm 2 dodge].
      - Two villagers [threat 1], sleepless for three nights, try to sew the party to a twig.
      errands:
      - goal: the Landlord’s shadow
        lead: A notice in frost says that the Landlord’s luggage is not to be touched.
        text: His best shadow lies folded <nook>, watched by a stoat valet [threat 3]. Wherever it is stitched down, the Landlord must come and stand, and he dares not cut it.
      - goal: the first needlewoman’s thimble
        lead: A very old green thread leads in.
        text: An iron thimble lies <nook>, in the web of a spider [threat 3] who admired her work. The Landlord’s scissors cannot close on its wearer, or on anything that they carry.
      ends:
      - If the lease stands, the oak sheds its darned leaves and sleeps at last. Aino gives the party her last reel of green thread [worth 3].
      - If the last leaf falls, the oak is excellent timber. Sawyers find spoons in it for years.
    - trouble: inquest
      titles: ["Who Spiked the Oak?", A Nail in the Heart, The Tree Takes Offence]
      shape: whodunnit
      centrepiece: Heartwood Chapel
      opening: Somebody has driven a copper spike into this oak’s heart. The oak cannot tell people apart, so it is sealing them all in, as it would beetles. Only the hand that drove the spike can draw it. That hand is Doctor Maddern’s. She meant to stop the tree growing, before it splits.
      hook: You took a room in the oak for the night. By morning the window has healed over, and your boots are ankle deep in the floor. A voice like a bending plank is saying one word, over and over, from every wall. The word is “Who?”
      rule: Stick a blade in the wood, and the oak clamps whoever is nearest it in bark.
      rulings:
      - A thrown knife or an arrow works. The victim is squeezed and held [harm 1 dodge].
      - Stroking the bark frees them, but only a friend can reach.
      - The spike cannot be cut or dug out.
      tick: after each wrong accusation
      solution:
      - The party questions Maddern, at <at near>, and the bark-wardens, at <at hub>, and examines the spike at <at deep>.
      - They free Brisco, from <at side>, before he is sacrificed, and search <at far>.
      - They name Maddern before the oak, then deal with what follows the spike out.
      showdown:
        begins: When the party answers the oak’s question, at <at deep>, the floor slides every suspect into the room. The oak demands proof.
        each-round: It hears one proof. At each guess or lie, it clamps the speaker, hard [harm 2 dodge]. Maddern blames Brisco, and the bark-wardens finger their mallets.
        won: Name Maddern, with three proofs. She runs, throwing scalpels to make the oak clamp her pursuers. Once caught, she draws the spike.
        lost: After three guesses or lies, the oak swallows whoever was wrongly named, or else Brisco, for good. It feels no better, and the resin keeps rising.
        after: The copper was all that kept the grubs down. Their queen [threat 4] bores out of the wound, and chews her way towards the villagers at <at near>. Clamp her twice in one round, and the oak does the rest.
      pieces:
        maddern:
          who: Doctor Maddern
          at: near
          look: A brisk tree doctor, with an ear trumpet and one hand in her pocket.
          text: She is <spot>, bandaging the wall with yellow tape.
          wants: the spike left in until the oak stops growing
          manner: Blames Brisco. Her hidden hand is stained green, from ointment, she says. Accused in private, or seized, she calls the bark-wardens, who believe her.
          threat: {rank: 3}
          special: She throws scalpels into the floor by her pursuers’ feet.
        brisco:
          who: Brisco
          at: side
          look: A timber merchant, sunk in the wood to his waist.
          text: He is stuck <spot>, where he took a sample.
          wants: to get out, and buy the timber
          manner: Claims to be a sightseer. He offers to tell what he saw, if stroked free.
          threat: {rank: 1}
        wardens:
          who: the bark-wardens
          at: hub
          look: Five broad villagers with mallets, and a rope of ivy.
          text: They are <spot>, voting on whom to give the tree.
          wants: a culprit, preferably a stranger
          manner: Suspect Brisco first and the party second. They attack anyone who cuts the wood or touches the doctor, but will accept the oak’s verdict.
          threat: {rank: 2, number: 5, armour: 1}
      things:
      - at: deep
        text: The spike stands in the living pillar, padded with yellow tape. It stains skin green. The grain around it spells WHO DROVE THIS MUST DRAW IT.
        proof: yes
      - at: side
        text: A smith’s bill lies <nook>, for one copper spike, “to be delivered to the surgery”.
        proof: yes
      - at: far
        text: A mallet is hidden <nook>, with a green-stained glove. The glove is marked with an M, and smells of ointment.
        proof: yes
      uses:
      - A dartboard hangs <spot>, with six darts. Each will make the oak clamp wherever it lands.
      - A knot of bark bulges <spot>, growling. Stroked, it releases a pine marten [threat 3], which attacks the nearest person.
      - A sword with a gold hilt [worth 3] sticks out of the wood <spot>. Drawing it frees a nest of wasps [harm 2 endure].
      levers:
      - at: far
        text: A drum of iron cable stands <spot>. It would stop the trunk from splitting. If Maddern has been promised it, she gives in quietly when proved guilty.
        snag: It was bought for a new lift. The bark-wardens will not part with it until they see the crack, at <at hub>.
        rumour: The doctor asked the council for what is stored at <where>, and was laughed at.
      - at: side
        text: Brisco has been stuck since yesterday noon, which clears him. At midnight he saw someone pass with an ear trumpet. The oak takes that as a proof.
        snag: He talks only when freed, and the bark-wardens call that a jailbreak.
        rumour: Somebody at <where> has had no choice but to watch all night.
      secrets:
      - at: hub
        text: Yellow tape hides a crack <spot>, an arm deep. One more spring’s growth will split the trunk. Only Maddern has measured it.
        out: The oak opens a coffin-sized hole for Maddern. She mumbles that the trunk is splitting, and only she can bind it. Give her to the tree, or refuse?
        when: after
        end: Given Maddern, the oak forgives the village, and splits in spring. Denied her, it evicts everyone for a year, while she binds it.
        rumour: A draught has started at <where>, where there never was one.
      steps:
      - text: The bark-wardens go to arrest Brisco, and mean to try the party next.
        move: {wardens: brisco}
      - text: Maddern slips away to fetch her glove and mallet, and keeps them in her bag. Resin begins running down every wall.
        move: {maddern: far}
      - text: The oak clamps at random, once in every location [harm 2 dodge]. The bark-wardens take Brisco to the spike, as an offering.
        move: {wardens: deep, brisco: deep}
      - text: The oak swallows Brisco, and feels no better. It fills every room with resin.
        move: {brisco: gone}
      gate:
        text: The oak has grown thorns across the way, and jabs at whatever moves [harm 2 dodge].
        ways: Throw a knife so that it clamps its own thorns, stroke a way through, or crawl under a table.
      wandering:
      - A root [threat 3] gropes along the passage, feeling everybody’s hands.
      - A gob of hot resin drops from above, with a hat already in it [harm 2 dodge].
      - Three villagers [threat 1] are chopping their way out. The oak is about to clamp them, and anyone near.
      errands:
      - goal: the smith who made the spike
        lead: Somebody beyond is hammering for help.
        text: The smith is walled up <spot>, with her forge fire spreading [harm 2 endure]. Stroked free, she names Maddern as her customer. Her word counts as two proofs.
      - goal: the oak’s first acorn cup
        lead: The wood round it is smooth and calm.
        text: The cup that the oak sprouted from lies <nook>, guarded by a grub [threat 3]. The oak never harms its bearer, and grants them one request, even a pardon.
      ends:
      - If the spike is drawn, the doors reopen with a sigh. The oak pushes out a purse [worth 3] that it swallowed two centuries ago.
      - If it stays, the village is found in a million years, in amber, pointing at one another.
