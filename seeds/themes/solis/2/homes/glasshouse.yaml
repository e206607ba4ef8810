frames:
  glasshouse:
    homes:
    - trouble: swarm
      titles: [The Bee Orchid, A Flower for Everyone, The False Queen]
      shape: stop-the-foe
      centrepiece: Scent House
      opening: An orchid in this glasshouse learned to look like a queen bee, and the hives deserted to it. Then it learned to look like whomever you love. Its admirers forget to eat. Now it walks, robed in bees, and tonight it tries the town. It can be killed only through the bulb in its heel.
      hook: Through the glasshouse wall you see someone whom you loved and lost, waving. Each of you sees somebody different. A note hangs on the gate, in a beekeeper’s sticky hand. “It is a plant. It has my bees and five gardeners. I pay in honey that heals anything. Do not wave back.”
      rule: Hold one of the Orchid’s shed petals over your face, and everyone sees their best beloved, and follows you instead of fighting.
      rulings:
      - Petals lie everywhere. They fool people, beasts and stray bees, but not the Orchid or its robe.
      - Admirers follow from room to room. Strike or speak, and they pull the petal off, then attack.
      - Shut eyes are proof against petals, and the Orchid’s gaze.
      tick: whenever someone calls the Orchid by a loved one’s name
      solution:
      - The party meets the gardeners, at <at near>, and learns from Thandeka, at <at side>, to wear petals.
      - They cure the gardeners to learn its weak point, and steal Pudding from <at far>.
      - They fight the Orchid, which starts at <at deep>, and then have to walk its bees home.
      showdown:
        begins: Wherever the party attacks the Orchid, it opens its arms, and its robe takes wing. Uncured gardeners arrive next round.
        each-round: It catches one person’s eye [harm 0 resist], and smothers whoever is nearest [harm 2 endure]. The bees sting the rest [harm 1 endure].
        won: Destroy the bulb in its left heel, which takes two hits. Every other wound closes at once, starting from that foot.
        lost: It takes root in the first to fall, who dies smiling. Then it walks on to <at door>, with its admirers behind.
        after: The widowed bees settle on whoever was nearest, and sting at any jolt [harm 2 endure]. Walk that person slowly to the hive at <at side>, while friends fend off a jilted stoker [threat 3]. There the true queen takes over.
      pieces:
        orchid:
          who: the Orchid
          at: deep
          look: The person you love best, with earthy feet, in a robe of bees.
          text: It sways <spot>, practising a walk.
          wants: to be adored by everyone
          manner: Opens its arms, and never speaks. Whoever meets its eyes stands adoring until dragged away [harm 0 resist]. Cut down, it regrows at once.
          threat: {rank: 3}
          special: Its bees sting all who do not adore it [harm 1 endure].
        gardeners:
          who: the gardeners
          at: near
          look: Five starved, smiling people, with pitchforks and bunches of flowers.
          text: They are <spot>, knitting one thick sock.
          wants: to keep their darling safe
          manner: Invite visitors to come and adore. They attack anyone who draws a blade or carries Pudding. A meal cures them.
          threat: {rank: 2, number: 5}
        thandeka:
          who: Beekeeper Thandeka
          at: side
          look: A woman in a bee veil, with her eyes bandaged.
          text: She sits <spot>, feeding the true queen bee from a spoon.
          wants: her bees back
          manner: Swings her stick at footsteps, then apologises. Explains the petals, and how to cure the gardeners. She has noticed that the Orchid avoids Pudding, the old spaniel.
          threat: {rank: 1}
        pudding:
          who: Pudding
          at: far
          look: A very fat old spaniel, snoring between the paws of a tiger.
          text: He and the tiger are dozing <spot>.
          wants: dinner, which he loves above all things
          manner: Will not walk, and takes both arms to carry. He barks at every stranger unless he is chewing. To him, a petal wearer is a sausage.
      uses:
      - A gander [threat 2] patrols <spot>. It follows a petal wearer anywhere, and attacks all rivals.
      - A giant flytrap gapes <spot> [harm 3 dodge]. Admirers follow a petal wearer past it without looking down.
      - An ape [threat 3] sits <spot>, wearing the empress’s necklace [worth 3]. It would give that to its mother, with a crushing hug.
      levers:
      - at: near
        text: The gardeners know that the Orchid lives in its left heel. Cured, they say so, and stay out of the fight.
        snag: They take food only from a petal wearer. Once one is fed, the rest attack out of jealousy.
        rumour: The gardeners at <where> are very anxious about their darling’s feet.
      - at: far
        text: Nobody ever loved anything as Pudding loves dinner. While he is in the room, the Orchid looks like a sausage, and its eyes hold nobody.
        snag: The tiger [threat 4] loves him, and pursues anyone who takes him.
        rumour: Even now, somebody remembers to take a dish of scraps to <where>.
      secrets:
      - at: hub
        text: A doctor’s notebook lies <nook>. The Orchid’s sap cures marsh fever, which kills fifty children a year. It flows only while a person starves adoring it.
        out: A gardener holds up one living shoot. Its sap cures marsh fever, but flows only while someone starves adoring it. He volunteers. Let him plant it, or burn it?
        when: after
        end: If the shoot is planted, the fever ends, and one volunteer dies each year. If not, the hospital writes to ask why.
        rumour: The fever hospital keeps sending letters to <where>, and gets no reply.
      steps:
      - text: The air smells of someone you miss. The Orchid walks to <at hub>, and sends bees after the party [harm 1 endure].
        move: {orchid: hub}
      - text: The gardeners tie up Thandeka, to starve until she agrees to adore. They attack rescuers.
        move: {gardeners: thandeka}
      - text: The Orchid goes to the way out, with the gardeners strewing flowers. Bees batter the panes, and glass falls there [harm 2 dodge].
        move: {orchid: door, gardeners: door}
      - text: The Orchid reaches town, where everyone is very happy and forgets to eat. The gardeners die on the road.
        move: {orchid: gone, gardeners: gone}
      gate:
        text: The bees have walled up the way with comb, and crawl all over it [harm 2 endure].
        ways: Lead them off with a petal, smoke them, or cut through wrapped in wet sacking.
      wandering:
      - A seedling [threat 1] toddles up with half of your mother’s face, and bites.
      - A swarm [threat 2] comes to rob the party of anything sweet, for the Orchid.
      - A lovesick stoker [threat 3] takes one of the party for a rival, and raises his shovel.
      errands:
      - goal: the great smoker
        lead: A smell of burnt sacking drifts out, and no bee will go near.
        text: A brass smoker stands <spot>, with a python [threat 3] coiled round it for warmth. One puff puts all the Orchid’s bees to sleep for a turn.
      - goal: the collector’s spectacles
        lead: A plant hunter’s trunk props the way open.
        text: The man who found the Orchid lies <spot>, dead, among strangling roots [threat 3]. Whoever wears his green spectacles sees only a plant, with a fat bulb in one heel.
      ends:
      - If the bees come home, Thandeka pays with a comb that heals any wound [worth 3]. The gardeners eat for two days, and avoid each other’s eyes.
      - If the Orchid reaches town, no cross word is ever spoken there again.
    - trouble: doubles
      titles: [Grown from a Cutting, Her Ladyship Is Potted, The Green Finger]
      shape: whodunnit
      centrepiece: Potting Shed
      opening: This glasshouse grows whatever is dropped in it. From a nail paring it grew a second Lady Marchbanks, who caged the first and killed Lobb, the head gardener, for noticing. This Cutting hides her pot under a rug, and blames Isaura, the apprentice. The constable needs two proofs and the real lady.
      hook: The head gardener has been stabbed, and Lady Marchbanks says that she saw his apprentice do it. The girl’s father stops you at the glasshouse gate, with his savings in a flowerpot. The constable will hear evidence until sunset. “Ask why her ladyship has taken to a wheeled chair,” he says.
      rule: Plant a piece of anything, and a working copy grows in one round, green inside.
      rulings:
      - Soil and pots are everywhere. Copies die outside, and copies of copies do not take.
      - A copied creature hops about in its pot, with the original’s temper and no memories.
      - A second Lobb can tell nothing. Peverell rejects copied proofs.
      tick: whenever the party accuses anyone without proof
      solution:
      - The party questions Isaura, at <at door>, takes tea with her accuser at <at hub>, and examines Lobb at <at near>.
      - They fight potted footmen for more proofs, and free the real lady at <at deep>.
      - They accuse the Cutting within reach of her roots, then weed out their own doubles.
      showdown:
        begins: When the party is ready to accuse, Peverell calls everyone to <at hub>. The Cutting rings for her footmen.
        each-round: She explains away any guess, and a hidden root throttles the guesser [harm 2 dodge]. The footmen snatch at exhibits.
        won: Produce the real lady, and two proofs. Peverell lifts the rug, and the Cutting attacks. One hit on her pot makes her yield.
        lost: After three guesses, Peverell apologises to her ladyship. He hangs whoever was wrongly named, or else Isaura. The Cutting stays.
        after: Blood spilt in the fight has taken root. Three potted copies [threat 2] of one party member hop to <at door> to claim the reward, and seize Isaura when doubted. Break their pots, or lure them outside.
      pieces:
        cutting:
          who: the Cutting
          at: hub
          look: A gracious, gloved lady in a wheeled chair, with a rug over her knees.
          text: She is <spot>, pouring tea on her feet.
          wants: to stay Lady Marchbanks
          manner: Says that she saw Isaura strike. Remembers nothing before Tuesday. One glove has an empty finger. Accused, she laughs. Whoever reaches for her rug is struck from behind, by a root.
          threat: {rank: 4}
          special: Her roots throttle at ten paces [harm 2 dodge].
        peverell:
          who: Constable Peverell
          at: door
          look: A sweating constable, handcuffed to a girl in a muddy apron.
          text: He stands <spot>, with Isaura.
          wants: two proofs, or a quiet hanging
          manner: Comes when called, but will not hear of touching a lady’s rug. Isaura explains planting, and says that Lobb kept a diary, and that something bangs at <at deep>.
          threat: {rank: 2, armour: 1}
        footmen:
          who: the footmen
          at: far
          look: Four identical footmen, hopping along in flowerpots.
          text: They are <spot>, looking for somewhere to hide a bundle.
          wants: to tidy away the evidence
          manner: The Cutting grew them. They say that this part is closed, then attack. They obey any potted Lady Marchbanks, and wilt if their own pots are broken.
          threat: {rank: 2, number: 4, armour: 1}
        lady:
          who: the real Lady Marchbanks
          at: deep
          look: A furious, filthy woman, banging a trowel on a cage of living thorns.
          text: She is caged <spot>, and has ten fingers.
          wants: everybody dismissed
          manner: Saw the Cutting grow, pot and all. The thorns [threat 3] lash rescuers, but fear fire. Without proofs, Peverell takes her for a tramp.
      things:
      - at: near
        proof: yes
        text: Lobb lies stabbed <spot>, with sap on his pruning knife. His fist holds a lady’s finger, green inside, wearing the Marchbanks ring.
        rumour: They left Lobb at <where>, and nobody has opened his hand.
      - at: side
        proof: yes
        text: Lobb’s diary lies <nook>. It ends, “Tuesday. Something full-grown in bed nine has her ladyship’s nose. Wednesday. Bed nine empty. Her ladyship has greenfly.”
        rumour: Lobb wrote up every planting, each night, at <where>.
      - at: far
        proof: yes
        text: The footmen’s bundle holds bloody silver shears, marked with an M. Fine roots have grown round the handles.
        rumour: The footmen were sent to <where> with something wrapped in a napkin.
      uses:
      - A tiger’s whisker lies <nook>, labelled. Planted, it grows a tiger [threat 4], which mauls whatever is in reach.
      - One rung of a ladder lies <spot>. Thirty feet above it, a jackdaw’s nest holds a diamond earring [worth 3].
      - A splinter from a powder keg is kept <nook>, with a warning. Planted, it grows a full keg [harm 3 dodge].
      levers:
      - at: side
        text: The Cutting’s private water butt stands <spot>, with a bottle of bloom tonic. Pour that in, and she bursts into flower at the hearing, which is a proof.
        snag: A footman comes to fill her teapot, and empties the butt if he smells tonic.
        rumour: Lobb had something at <where> that would make a broomstick blossom.
      - at: near
        text: Long grey hairs cling to a brush <nook>. One, planted, grows another Lady Marchbanks. She can dismiss the footmen, who then miss the hearing.
        snag: She helps only if everyone bows, and says “your ladyship”.
        rumour: Her ladyship dropped her hairbrush at <where>, and was told never to let it touch soil.
      secrets:
      - at: deep
        text: An order lies <nook>, signed by the real Lady Marchbanks. It evicts forty tenant families. The Cutting has cancelled it, and their rents.
        out: The Cutting says, truly, that the real Lady Marchbanks means to evict forty families. Peverell’s sister is in one. He shuts his notebook, and asks the party which lady is real.
        when: after
        end: If the Cutting stays, the tenants prosper, Lobb’s death is called an accident, and a tramp is moved on. If not, forty families are out by winter.
        rumour: The tenants have had a wonderful week, and dread a paper that was taken to <where>.
      steps:
      - text: The footmen hop to Lobb’s body, with their bundle, to bury both. They attack anyone examining him.
        move: {footmen: near}
      - text: The Cutting plants a bristle from her clothes brush. A potted boar [threat 3] hops after the party.
      - text: The Cutting wheels herself to the real Lady Marchbanks, and starts digging a long, deep bed.
        move: {cutting: lady}
      - text: The real Lady Marchbanks is dug in. The sun sets, and Peverell takes Isaura away to hang.
        move: {lady: gone, peverell: gone}
      gate:
        text: A dropped knife has seeded here. A thicket of green blades fills the way [harm 2 dodge].
        ways: Grow a plank from a splinter, mow them with something longer, or dig them up by the handles.
      wandering:
      - A dropped tooth has come up as a row of rooted mastiffs [threat 2], across the path.
      - A second Lobb [threat 2] hops by in a bucket, and prunes whatever sticks out.
      - A pane, grown from a chip on a high girder, overbalances and falls [harm 2 dodge].
      errands:
      - goal: the witness
        lead: Small bootprints run in, far apart.
        text: The boot boy hides <spot>, besieged by three copies of one wasp-stung bulldog [threat 2]. He saw roots come from under the rug and stab Lobb. His word counts as a proof.
      - goal: Lobb’s weedkiller
        lead: A stripe of dead moss leads in.
        text: A leaking can stands <spot>, in a cloud of its own fumes [harm 2 endure]. One splash withers any copy, and does nothing to a real person but spoil their clothes.
      ends:
      - If Isaura is cleared, her father pays his savings [worth 2]. As head gardener, she makes everyone wear hairnets.
      - If she hangs, Lady Marchbanks invites the whole county to tea, and to have their nails done.
