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
    - A moth is pinned <spot>, and moves its wings still.
    - Spectacles lie <nook>, with the lenses burned black.
    spread:
    - The first trials were made here, well away from the house.
    - What went wrong was carted here, and not all of it was dead.
    - An apprentice ran away to this place, with something under her coat.
    - The materials were dug here, by men who were not paid.
    - A rival came here to watch, and was found without eyes.
    - Compasses and dogs both turn away from this place.
    plots:
    - titles: [The Glass Heart, He Keeps It Elsewhere, Deathless]
      shape: hunter
      opening: The sorcerer Vael keeps his death in an egg, and cannot be harmed. He stays young by drinking years from captives. His apprentice hid the egg here, and was caught before she could break it. He is searching for it.
      hook: A crone stumbles into your camp, and says that she is nineteen. Her master did this. She hid his death in there, and cannot now remember where, for her mind is going. He has her little brother with him, to drink from.
      rule: Vael feels whatever is done to the egg.
      rulings:
      - Shaken, he drops what he holds. Chilled, he cannot run. Covered, he attacks at random. Each lasts one round.
      - Once it is touched, he knows where it is.
      - Only his silver needle breaks it, and he wears that in his collar.
      tick: whenever Vael drinks from someone
      solution:
      - The party takes up the apprentice, at <at door>, and slips past Vael.
      - They find the egg, at <at side>, hide it from him, and turn his husks.
      - They ambush him with it, then hunt his shadow.
      showdown:
        begins: When the party shows the egg, in a place of its choosing, or is run down with it, Vael comes with his husks.
        each-round: Vael kisses whoever holds the egg, or else the nearest person. Two husks attack another.
        won: Get the needle from his collar, and into the egg. He guards it with his hand, except while the egg is shaken or chilled.
        lost: He takes back the egg, and drinks the boy to death. Then he walks to <at door>, to leave.
        after: Vael’s shadow [threat 3] outlives him. It enters the dead hare, at <at side>, and bolts for <at door>, with a new egg forming. Only the needle will kill it.
      pieces:
        vael:
          who: Vael
          at: hub
          look: A lovely youth with an old man’s walk, leading a grey-haired child.
          text: He turns things over <spot>, with a cane.
          wants: the egg
          manner: Asks softly what they have found, and kisses one who lies or threatens him. Then he goes on searching.
          threat: {rank: 5}
          special: His kiss takes ten years [harm 3 resist].
        husks:
          who: the husks
          at: deep
          look: Five people as dry as wasps’ nests, in young people’s clothes.
          text: They guard his baggage <spot>.
          wants: their years back
          manner: Attack anyone near the baggage. They serve him because he has promised their years back.
          threat: {rank: 2, number: 5}
          special: They burn like paper.
        nessa:
          who: the apprentice
          at: door
          look: A bent old woman with a girl’s plait.
          text: She sits <spot>, trying to think.
          wants: her brother
          manner: Explains the egg and the needle, and comes along, slowly. She recalls one rumour in each new location.
      things:
      - at: side
        text: The egg lies <nook>, inside a dead hare, inside an iron box with a poisoned catch [harm 2 endure].
        rumour: She remembers a hare, and <where>.
      uses:
      - A pail of ice-cold water stands <spot>, deep enough for the egg.
      - A goose’s egg lies <nook>. The husks would chase it.
      - Vael’s travelling chest [worth 4] stands <spot>. It ages whoever opens it by twenty years [harm 2 resist].
      levers:
      - at: deep
        text: Vael’s daybook lies <spot>, among his things. He means to burn the husks. If that is read to them, they desert him.
        snag: It must be read to its end, while they attack.
        rumour: He writes down his plans, and keeps them at <where>.
      - at: far
        text: A lead casket lies <nook>. While the egg is shut in it, Vael cannot tell where it is.
        snag: It takes both arms to carry, and he sends the husks to search.
        rumour: She had meant to use a lead box, and dropped it at <where>.
      secrets:
      - at: far
        text: Vael’s ledger lies <nook>. The stolen years are in the egg, and most have spoiled.
        out: The broken shell holds years enough for two. The apprentice and her brother need them, and so may the party. Do those two drink, or does the party keep the draught?
        when: after
        end: Those who drink are young again. If refused, she and the boy are dead by spring. The draught would sell [worth 4].
        rumour: He keeps an account of the years, at <where>.
      steps:
      - text: Vael searches on, and drinks from the boy.
        move: {vael: far}
      - text: He sends the husks to fetch the apprentice, and they attack whoever is with her.
        move: {husks: nessa}
      - text: He reaches the egg, or its bearer.
        move: {vael: side}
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
        text: The silversmith’s trial piece lies <spot>, in his skeleton’s hand, amid quicksilver fumes [harm 2 endure]. It would break the egg as Vael’s own does.
      - goal: Vael’s first wife
        lead: A very old voice is singing within.
        text: A woman of three hundred lies <spot>, watched by a brass hound [threat 3]. Carried to him, she holds his gaze for two rounds.
      ends:
      - If the egg is broken, he falls to dust inside his coat. His rings [worth 3] roll away.
      - If not, he remembers each face, and has time.
    - titles: [The Circle Is Broken, What Was Called, It Wears One of Us]
      scale: place
      shape: whodunnit
      opening: Four scholars called something up here, and the circle failed. Their Master is dead. The knight who sealed the rest in will burn them all at dusk, unless the demon is found. It is in Pell, the servant, though the signs point to Amory.
      hook: A knight of the Church stops you at a chalk line. Three scholars and a servant are inside, she says, and one of them is not what it was. She cannot tell which, and so must burn them all. Bring her three proofs, and she will spare the innocent.
      rule: Flames lean away from the demon, and from anything that it has handled.
      rulings:
      - It has handled every gown, so flames lean from all four suspects.
      - A candle points out each proof.
      - Someone stripped and washed tests true. No suspect agrees without force.
      tick: after a false accusation
      solution:
      - The party hears Ysanne, at <at door>, and questions Pell and the scholars.
      - They clear Amory, and find proofs at <at deep>, <at side> and <at far>.
      - They name the demon’s host, and then face Ysanne’s fire.
      showdown:
        begins: When the party has a name for Ysanne, she orders the suspects into the circle, at <at deep>, and hears the case there.
        each-round: At each claim without proof, the candles go out, and something claws the speaker [harm 2 dodge].
        won: Show that it is in Pell, with three proofs. His joints bend backwards, and it fights until it is dismissed, or beaten out of him.
        lost: Ysanne burns whoever was wrongly named, or else Amory. The demon walks out in Pell.
        after: Flames now lean from everyone who fought it. Ysanne and two squires [threat 2] throw lit oil [harm 2 dodge], until each of the party has washed and been tested.
      pieces:
        scholars:
          who: the scholars
          at: hub
          look: Two men and a woman in singed gowns, keeping well apart.
          text: They watch each other <spot>.
          wants: to escape the fire
          manner: Brand and Sele accuse Amory, who hides a bloody knife, and cannot finish a prayer. He cut his own thigh for the rite, and is ashamed.
          threat: {rank: 1, number: 3}
        pell:
          who: Pell
          at: near
          look: A tired boy with a tray.
          text: He sweeps <spot>.
          wants: to be let out
          manner: Is helpful, and saw Amory wiping a knife. Accused early, he weeps. Seized or struck, he puts out the lights, and hides.
          threat: {rank: 4}
          special: Unmasked, it climbs like a spider.
        knight:
          who: Dame Ysanne
          at: door
          look: A scarred woman in white, with six casks of oil.
          text: She stands <spot>, behind her chalk line.
          wants: certainty
          manner: Lends a candle, and kills anyone who crosses the line outward. She accepts only proofs.
          threat: {rank: 3, armour: 2}
      things:
      - at: deep
        text: The Master lies <spot>, in his circle, with no knife wound. The chalk was scuffed by a clog. Only Pell and Sele wear them.
        rumour: It was done at <where>.
        proof: yes
      - at: side
        text: Three days’ meals are hidden <nook>, uneaten, in a wooden bowl. The scholars eat from pewter.
        rumour: There is a smell of spoiled food at <where>.
        proof: yes
      - at: far
        text: IT IS IN MEE is scratched <spot>, at a child’s height.
        rumour: Somebody was heard crying at <where>, and then laughing.
        proof: yes
      uses:
      - A stick of blessed chalk lies <nook>. The demon loses a round in crossing its line.
      - A tub of clean water stands <spot>, with lye soap.
      - The Master’s books [worth 3] lie <spot>, under a chained imp [threat 2].
      levers:
      - at: far
        text: The dismissal is written on a page <nook>. Read to the unmasked demon, it drives it out, and leaves Pell unhurt.
        snag: Only a scholar can read it. Amory will, once cleared. The others must be forced.
        rumour: The Master had the remedy ready, at <where>.
      secrets:
      - at: side
        text: A bill of sale lies <nook>. The scholars bought Pell from an orphanage, to feed what they called.
        out: A scholar confesses that they bought Pell to feed it, and offers gold [worth 3] for silence. Does the party take it, or tell Ysanne, who will burn them?
        when: after
        end: If the scholars go free, they buy another boy. If they burn, so does the only cure for the next one.
        rumour: The doctors signed something, and hid it at <where>.
      steps:
      - text: Brand goes off alone, and is found in pieces. Nobody can say where Amory was.
        move: {pell: far}
      - text: Pell slips off to look at the circle. Every light dies, and something slashes at the party [harm 2 dodge].
        move: {pell: deep}
      - text: The two scholars rush the chalk line, with Pell behind them.
        move: {scholars: door, pell: door}
      - text: Ysanne burns them. Something small and black runs out between her feet.
        move: {scholars: gone, pell: gone}
      gate:
        text: A ward of blue fire closes this way [harm 2 endure].
        ways: Say a prayer through, rub out its sign with a pole, or part it with a scholar’s gown.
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
      rule: Flesh that is joined with Merrow’s green thread lives, and obeys its first owner’s voice.
      rulings:
      - The owner must be in sight. Jon can open the stitched man’s hands, and Wat can make him kneel.
      - Stitching takes a minute, and heals a wound or adds a limb.
      - Cutting a stitch takes a hit.
      tick: whenever the party is badly wounded
      solution:
      - The party takes Jon from <at door>, past the first attempts.
      - They carry Wat from <at far>, and find Edmund’s letter.
      - They unpick the stitched man, at <at deep>, and then save Jon.
      showdown:
        begins: When anyone nears the boys, at <at deep>, Merrow says “Keep them off, Edmund”. Her son stands up.
        each-round: He strikes twice, at whoever makes a sound. Merrow stabs anyone who gets behind him.
        won: Cut the stitches at his nape, with two hits. They are out of reach until he is brought low, by any means. Merrow stops when he falls.
        lost: Merrow takes the eyes of one of the fallen. The rest wake tied beside the boys.
        after: Merrow’s offcuts have found the thread. Sewn into one thing [threat 4], they drag Jon to <at hub>, for his head. Their owners are dead, and no voice commands them.
      pieces:
        merrow:
          who: Doctor Merrow
          at: deep
          look: A tired, gentle woman, with green thread round her wrist.
          text: She washes two sleeping boys <spot>.
          wants: Edmund
          manner: Looks at strangers’ features, and offers to buy. No argument reaches her. Attacked, she steps behind her son.
          threat: {rank: 2}
          special: Her needle deadens a limb [harm 2 endure].
        son:
          who: the stitched man
          at: deep
          look: An eyeless youth, seven feet tall, in seven shades of skin.
          text: He sits close to her, rocking.
          wants: it to stop hurting
          manner: Obeys her, and hunts by sound. Only cutting the stitches at his nape can undo him.
          threat: {rank: 4, armour: 1}
        tries:
          who: the first attempts
          at: hub
          look: Four things, each part dog and part man.
          text: They pick at their seams <spot>.
          wants: to be whole
          manner: Attack, to take what they lack. They let pass anyone who mends one of them.
          threat: {rank: 2, number: 4}
        jon:
          who: Jon
          at: door
          look: A pale young man, with his wrists bound up.
          text: He waits <spot>.
          wants: his brother
          manner: Comes with the party. He feels what his hands are touching, and knows that Wat, who gave the legs, is alive.
      uses:
      - A reel of green thread lies <nook>, enough for three wounds.
      - A bear’s arm lies <spot>, on ice, still flexing [harm 2 dodge]. Sewn on, it strikes like a champion.
      - Merrow’s fees [worth 3] are in a box <spot>, with six hands sewn round it [threat 2].
      levers:
      - at: far
        text: Wat lies <spot>, without legs. Carried to the stitched man, he could make him kneel.
        snag: He is bleeding to death, unless stitched. There is thread in the first attempts.
        rumour: Those she has finished with are kept at <where>.
      - at: side
        text: Edmund’s last letter lies <nook>, unopened. He drowned himself to escape her. Reminded of that, he strikes only once a round.
        snag: That blow is always at whoever told him.
        rumour: There is a letter at <where> that she has never dared to open.
      secrets:
      - at: side
        text: Her notes lie <nook>. The parts can be sewn back on their owners, but will live only while Edmund’s head does.
        out: The limbs can be sewn back, but will live only while the head does. It whispers “Let me die”. Jon looks at his hands. Keep it alive, or end it?
        when: after
        end: If the head is kept, Jon and Wat are whole, and Edmund never sleeps. If not, they beg.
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
        text: Silver shears lie <spot>, in a jar of spirits with something that bites [threat 2]. They open his nape at one hit.
      - goal: her old assistant
        lead: A bloody apron hangs at the way in.
        text: A surgeon is sewn to a post <spot>, beside a guard beast [threat 3]. Freed, he can stitch Wat, and holds Merrow back in the fight.
      ends:
      - If the boys are saved, the village pays its silver [worth 3]. The thread rots within a week, unless it is in flesh.
      - If Merrow escapes, boys go missing from the spring fairs.
