troubles:
  sorcery:
    about: Wizards, demons and experiments on the living.
    signs:
    - A chalk circle <spot> has one smeared place.
    - Glass has melted and run <spot>.
    - A page lies <nook>, and its letters crawl from the light.
    - A mouse with two shadows sits <spot>.
    - A jar lies broken <spot>, from the inside.
    - Quicksilver beads <nook>, and rolls uphill.
    - A person’s outline is scorched <spot>.
    - Black candles have been bitten short <spot>.
    - A cage stands <spot>, with a school slate in it.
    - A tally of failures is kept <nook>. It reaches forty.
    - Salt has turned to glass <spot>.
    - A hand lies <nook>, of wax, with real nails.
    - The air tastes of tin <spot>.
    - A moth is pinned <spot>, and still asking for help.
    - Spectacles lie <nook>, with the lenses burned black.
    spread:
    - The first trials were made here, well away from the house.
    - What went wrong was carted here, and not all of it was dead.
    - An apprentice ran away to this place, with something under her coat.
    - The materials were dug here, by men who were not paid.
    - A rival came here to watch, and is watching still.
    - Compasses and dogs both turn away from this place.
    plots:
    - titles: [The Glass Heart, He Keeps It Elsewhere, Deathless]
      shape: hunter
      opening: The sorcerer Vael keeps his death in an egg, and cannot be harmed. He stays young by drinking years from captives. His apprentice has stolen the egg and hidden it here, and was caught before she could break it. He is searching, and so is the party.
      hook: A crone stumbles into your camp, and says that she is nineteen. Her master did this. She hid his death in there, and cannot now remember where, for her mind is going. He has her little brother with him, to drink from.
      rule: Vael feels whatever is done to the egg, and always knows its direction once it is touched. Cold slows him, shaking fells him, and dark blinds him.
      rulings:
      - Each trick works for one round, and only once.
      - Only his own silver needle can break it.
      tick: whenever Vael drinks from someone
      solution:
      - The party hides from Vael, and races him to the egg, at <at far>.
      - They run with it, tormenting him through the shell, and steal the needle from <at deep>.
      - They turn at bay, and break it.
      showdown:
        begins: Vael comes, holding the boy by the neck, and offers a trade. His husks spread out.
        each-round: He drinks ten years from whoever has the egg, unless a new trick stops him. The husks grab for the needle.
        won: The needle must be pressed in for three rounds. Each round ages him a century, and he offers more.
        lost: He swallows the egg, to be safe. It can now be reached only by putting the needle through him.
      pieces:
        vael:
          who: Vael
          at: hub
          look: A lovely youth with an old man’s walk, leading a grey-haired child.
          text: He turns things over <spot>, with a cane.
          wants: the egg
          manner: Speaks softly, and asks what they have found. He drinks from liars. He will not harm the egg’s holder while it hangs over a drop.
          threat: {rank: 5}
          special: His kiss takes ten years [harm 3 resist].
        husks:
          who: the husks
          at: deep
          look: Five people as dry as wasps’ nests, in young people’s clothes.
          text: They guard his baggage <spot>.
          wants: their years back
          manner: Obey him in hope of repayment. They change sides if shown the egg, and told that its breaking returns everything.
          threat: {rank: 2, number: 5}
          special: They burn like paper.
        nessa:
          who: the apprentice
          at: door
          look: A bent old woman with a girl’s plait.
          text: She sits <spot>, trying to think.
          wants: her brother
          manner: Explains the egg and the needle. She recalls one rumour at each step, and can tell a false egg.
      things:
      - at: far
        text: The egg lies <nook>, inside a dead hare, inside an iron box with a poisoned catch [harm 2 endure].
        rumour: She remembers a hare, and <where>.
      uses:
      - A pail of ice-cold water stands <spot>.
      - A goose’s egg lies <nook>, much like the other.
      - Vael’s travelling chest [worth 4] stands <spot>. It ages whoever opens it by twenty years [harm 2 resist].
      levers:
      - at: deep
        text: The silver needle is stuck in a pincushion <spot>, among his things.
        snag: The husks are watching it. It sings when carried, louder as it nears the egg.
        rumour: He never lets his sewing case leave <where>.
      - at: side
        text: A lead casket lies <nook>. Shut in it, the egg is hidden from Vael, and he is deaf and blind for a minute.
        snag: It takes both arms to carry. He then kills at random until he can see.
        rumour: She had meant to use a lead box, and dropped it at <where>.
      secrets:
      - at: side
        text: Vael’s ledger lies <nook>. The stolen years are in the egg. Broken, it spills them. Drunk, it could restore only three people.
        out: As the shell cracks, the apprentice sees that the years are running out on the ground. There is enough to catch for three. There are seven victims, and perhaps the party.
        end: Those who drink are young again. The others are dead by spring, and know who chose.
        rumour: He keeps an account of the years, at <where>.
      steps:
      - text: Vael searches on, and drinks from the boy.
        move: {vael: side}
      - text: He sends the husks to fetch the apprentice, and they attack whoever is with her.
        move: {husks: nessa}
      - text: He reaches the egg, or its bearer.
        move: {vael: far}
      - text: He finishes the boy, and hides his death somewhere better.
        move: {vael: gone}
      gate:
        text: A line of grey dust crosses this way. Whatever passes over it rots or ages [harm 2 resist].
        ways: Sweep it aside with something stone, blow it away, or carry the egg across first.
      wandering:
      - Vael’s shadow [threat 3] is searching by itself.
      - A glass wasp [threat 1] sees the party, and flies off to tell him.
      - A withered man crawls by, in a child’s shirt, asking for his mother.
      errands:
      - goal: a second needle
        lead: A glint shows within.
        text: The silversmith’s trial piece lies <spot>, in his skeleton’s hand, amid quicksilver fumes [harm 2 endure]. It works as well, and does not sing.
      - goal: Vael’s first wife
        lead: A very old voice is singing within.
        text: A woman of three hundred lies <spot>, watched by a brass hound [threat 3]. Carried to him, she holds his gaze for two rounds.
      ends:
      - If the egg is broken, he falls to dust inside his coat. His rings [worth 3] roll away.
      - If not, he remembers each face, and has time.
    - titles: [The Circle Is Broken, What Was Called, It Wears One of Us]
      scale: place
      shape: whodunnit
      opening: Five scholars called something up here, and the circle failed. One is dead. The thing is wearing another, and the warden who sealed them in will kill all four at dusk unless it is found. It is in Pell, the servant, whom nobody has thought to suspect.
      hook: A knight of the Church stops you at a chalk line. Three scholars and a servant are inside, she says, and one of them is not what it was. She cannot tell which, and so must burn them all. Bring her three proofs, and she will burn only one.
      rule: Near the demon, flames lean away, milk sours and animals scream. It affects a whole location, and lingers for a turn after it leaves.
      rulings:
      - The party is given a candle and a caged finch.
      - It cannot say a prayer to the end. Nor, from fright, can Doctor Amory.
      tick: after a false accusation
      solution:
      - The party questions the scholars, at <at hub>, and tries to get each one alone with a candle.
      - They trace the demon’s night, through <at deep>, <at side> and <at far>.
      - They get it inside a circle, and name it.
      showdown:
        begins: Accused, Pell smiles, and his joints bend the other way. He goes for whoever has the proofs.
        each-round: The demon claws two people, and speaks one person’s worst secret [harm 1 resist]. Dame Ysanne comes in once she has seen three proofs.
        won: Kill the body, or hold it in a circle for three rounds while the dismissal is read. That leaves Pell alive.
        lost: It leaves Pell, for one of the fallen. Tell that player in private. Ysanne starts counting again.
      pieces:
        scholars:
          who: the scholars
          at: hub
          look: Two men and a woman in singed gowns, keeping well apart.
          text: They watch each other <spot>.
          wants: someone else to burn
          manner: Amory accuses Brand, who accuses Doctor Sele. All were alone at some time. All say that only Pell has kept calm, and brought them food.
          threat: {rank: 1, number: 3}
        pell:
          who: Pell
          at: near
          look: A meek boy with a tray.
          text: He sweeps <spot>, in the dark.
          wants: to be let out
          manner: Offers to guide the party, so that every test seems to accuse someone else. He never eats, blinks or carries the light.
          threat: {rank: 4}
          special: Unmasked, it climbs like a spider.
        knight:
          who: Dame Ysanne
          at: door
          look: A scarred woman in white, with six casks of oil.
          text: She stands <spot>, behind her chalk line.
          wants: certainty
          manner: Kills anyone who crosses the line outward. She is fair, and hates this work.
          threat: {rank: 3, armour: 2}
      things:
      - at: deep
        text: The circle lies <spot>, with the dead Master in it. The chalk was scuffed from outside, by a small wooden clog.
        rumour: It was done at <where>.
        proof: yes
      - at: side
        text: A tray of meals is hidden <nook>, all Pell’s, untouched and crawling with worms.
        rumour: There is a smell of spoiled food at <where>.
        proof: yes
      - at: far
        text: Words are scratched low down <spot>, by fingernails. They say IT IS IN ME, and the spelling is a servant’s.
        rumour: Somebody was heard crying at <where>, and then laughing.
        proof: yes
      uses:
      - A stick of blessed chalk lies <nook>, enough for one circle.
      - A can of fresh milk stands <spot>, with four cups.
      - The Master’s books [worth 3] lie <spot>. One has teeth [threat 2].
      levers:
      - at: deep
        text: The dismissal is written on a page <nook>. Read at the demon, it drives it out of its host.
        snag: It needs a scholar to read it, and they are cowards. Pell eats the page if he is left alone with it.
        rumour: The Master had the remedy ready, at <where>.
      secrets:
      - at: side
        text: A contract lies <nook>. The scholars bought Pell from an orphanage to be the vessel. They have known all along, and want their prize kept alive.
        out: With the demon beaten, Sele offers gold [worth 3] to say that it was an accident. If Ysanne learns what Pell was bought for, she burns all three.
        end: If the scholars go free, they buy another boy. If they burn, so does the only cure for the next one.
        rumour: The doctors signed something, and hid it at <where>.
      steps:
      - text: Brand goes off alone, and Pell follows. Brand is found in pieces.
        move: {pell: far}
      - text: Pell goes to scuff out his footprint. Every light in the place dies, and something slashes at the party [harm 2 dodge].
        move: {pell: deep}
      - text: The two scholars rush the chalk line, with Pell behind them.
        move: {scholars: door, pell: door}
      - text: Ysanne burns them. Something small and black runs out between her feet.
        move: {scholars: gone, pell: gone}
      gate:
        text: A ward of blue fire closes this way [harm 2 endure]. Pell always finds a reason not to cross.
        ways: Say a prayer through, rub out its sign with a pole, or douse it with milk.
      wandering:
      - The Master’s corpse [threat 2] walks by, pointing at nothing.
      - Flies [threat 1] pour out of a crack, and form a face.
      - A scholar’s trap of glass and acid goes off [harm 2 dodge].
      errands:
      - goal: the scrying bowl
        lead: Black water trickles out.
        text: A bowl stands <spot>, and shows last night to whoever bleeds in it [harm 2 endure]. The sight is a proof.
      - goal: the demon’s name
        lead: Burned letters lead in.
        text: A lead tablet lies <spot>, under a lesser fiend [threat 3]. Whoever speaks the name on it holds the demon still for two rounds.
      ends:
      - If the demon is ended, Ysanne pays the Church’s fee [worth 3]. Pell, if he lives, remembers everything.
      - If the wrong one burns, it walks out beside the party, into the world.
    - titles: [The Stitched Man, Flesh of My Flesh, A Son Again]
      scale: place
      shape: stop-the-foe
      opening: Doctor Merrow is building her dead son again, from living people who resemble him. She has everything but the eyes and heart, and holds two boys here who match. What she has made so far is strong, obedient and in pain.
      hook: A young man with no hands stops you on the road. A lady admired them, he says, at the fair. She has two more lads in there now, and one is his brother. Their village has collected a bag of silver.
      rule: Merrow’s green thread joins any flesh to any other, and it lives. A part still obeys its first owner, if they are near and call to it.
      rulings:
      - Stitching takes a minute, and heals any wound. Cutting a stitch drops the part.
      - The stitched man’s hands belong to Jon, who comes with the party.
      tick: whenever the party is badly wounded
      solution:
      - The party goes in with Jon, and finds Merrow’s other donors at <at far>.
      - They bring as many as can be moved past her discarded attempts.
      - They call the stitched man apart, at <at deep>, before she operates.
      showdown:
        begins: Merrow bends over the first boy, and says “Keep them off, Edmund”. Her son stands up.
        each-round: He strikes twice. Each donor who calls takes away one blow, or his legs. If nobody hinders Merrow for two rounds, a boy loses his eyes.
        won: Cut his three great stitches, each with a hit, or make him sit and listen to the letter. Merrow stops when he does.
        lost: The fallen wake on her tables, measured and marked. She will begin at the next step.
      pieces:
        merrow:
          who: Doctor Merrow
          at: deep
          look: A tired, gentle woman, with green thread round her wrist.
          text: She washes two sleeping boys <spot>.
          wants: Edmund
          manner: Looks at strangers’ features, and offers to buy. She cannot be argued with, except by Edmund.
          threat: {rank: 2}
          special: Her needle numbs a limb [harm 1 endure].
        son:
          who: the stitched man
          at: deep
          look: A beautiful, eyeless youth, in seven shades of skin.
          text: He sits close to her, rocking.
          wants: it to stop hurting
          manner: Obeys her, and hunts by sound. He has Edmund’s head, and some of his memory.
          threat: {rank: 4, armour: 1}
          special: His grip breaks bones.
        tries:
          who: the first attempts
          at: hub
          look: Four things made of dog and man, badly.
          text: They pick at their seams <spot>.
          wants: spare parts
          manner: Attack, to take what they lack. They follow anyone who mends or ends one of them gently.
          threat: {rank: 2, number: 4}
        jon:
          who: Jon
          at: door
          look: A pale young man, with his wrists bound up.
          text: He waits <spot>.
          wants: his brother
          manner: Can feel what his hands are touching, and so knows where the stitched man is.
      uses:
      - A reel of green thread lies <nook>, enough for three wounds.
      - A bear’s arm lies <spot>, on ice, still flexing [harm 2 dodge]. Sewn on, it strikes like a champion.
      - Merrow’s fees [worth 3] are in a box <spot>, with six hands sewn round it [threat 2].
      levers:
      - at: far
        text: Two donors lie <spot>. One gave his legs, and the other his arms. Near the stitched man, they could stop him dead.
        snag: Both must be carried, and are terrified of her. One is dying, unless he is stitched.
        rumour: Those she has finished with are kept at <where>.
      - at: side
        text: Edmund’s last letter lies <nook>, unopened. He drowned himself to get away from her. Hearing it, he remembers.
        snag: It takes three rounds to read, within his reach. He then goes for his mother.
        rumour: There is a letter at <where> that she has never dared to open.
      secrets:
      - at: side
        text: Her notes lie <nook>. The parts can be sewn back on their owners, but only by her, and only while the stitched man lives.
        out: Beaten, Merrow offers to give everyone their limbs back, if she may keep the head alive. The head whispers “No”. Jon looks at his hands.
        end: If she keeps the head, four people are made whole, and Edmund goes on. If not, they stay as they are.
        rumour: She writes up her method at <where>.
      steps:
      - text: The first attempts smell fresh limbs, and come for the party.
        move: {tries: near}
      - text: Merrow sends her son to fetch ice. He kills whatever he hears on the way.
        move: {son: side}
      - text: He returns, and lies down. She takes the first boy’s eyes.
        move: {son: deep}
      - text: She takes the other’s heart. Edmund sees what he is, and she starts again.
      gate:
        text: A curtain of living skin is sewn across this way. It screams if touched.
        ways: Unpick the green thread, numb it, or cut through and be heard.
      wandering:
      - A discarded arm [threat 1] drags itself along, and grips whatever is warm.
      - Merrow’s carter [threat 3] comes in with a sack, and sizes up the party.
      - An eye on a thread watches from above. She has seen them.
      errands:
      - goal: her shears
        lead: Snipped green ends litter the way in.
        text: Silver shears lie <spot>, in a vat of spirits with something that bites [threat 2]. They cut a great stitch at a touch.
      - goal: her old assistant
        lead: A bloody apron hangs at the way in.
        text: A surgeon is sewn to a post <spot>, beside a guard beast [threat 3]. Freed, he can put the limbs back without her.
      ends:
      - If the boys are saved, the village pays its silver [worth 3]. The thread rots within a week, unless it is in flesh.
      - If Merrow escapes, a lady is seen at fairs, admiring people.
