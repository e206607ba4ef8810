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
    - Forty names are listed <nook>, and all are struck out.
    - Salt has turned to glass <spot>.
    - A hand lies <nook>, of wax, with real nails.
    - The air tastes of tin <spot>.
    - A moth is pinned <spot>, and moves its wings still.
    - Spectacles lie <nook>, with the lenses burned black.
    spread:
    - The first trials were made here, well away from the house.
    - What went wrong was carted here, and not all of it was dead.
    - An apprentice ran away to this place, with something under her coat.
    - The materials were dug here, by men who did not live out the year.
    - A rival came here to watch, and was found without eyes.
    - No bird has nested near this place since the work began.
    plots:
    - titles: [The Glass Heart, He Keeps It Elsewhere, Deathless]
      shape: hunter
      opening: The sorcerer Vael keeps his death in an egg, and cannot be harmed. He stays young by drinking years from captives. His apprentice hid the egg here, and he aged her for it. He is searching for it.
      hook: A crone stumbles into your camp, and says that she is nineteen. Her master did this. She hid his death in there, and cannot now remember where, for her mind is going. He has her little brother with him, to drink from.
      rule: Vael feels whatever is done to the egg.
      rulings:
      - If it is shaken, he staggers. If chilled, he cannot run. If covered, he attacks at random. Each lasts one round.
      - Once it is touched, he knows where it is.
      - It takes a silver needle to break it. Vael wears one in his collar.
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
        after: Vael’s shadow [threat 3] outlives him. It creeps into the dead hare, at <at side>, and runs for <at door>. If it escapes, he returns. The needle kills it.
      pieces:
        vael:
          who: Vael
          at: hub
          look: A lovely youth with an old man’s walk, leading a grey-haired child.
          text: He searches <spot>, leaning on a cane.
          wants: the egg
          manner: Asks softly what they have found, and gives his withering kiss to one who lies or threatens him.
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
          special: Fire does them double harm.
        nessa:
          who: the apprentice
          at: door
          look: A bent old woman with a girl’s plait.
          text: She sits <spot>, with her head in her hands.
          wants: her brother
          manner: Explains the egg and the needle, and follows the party. She recalls one rumour in each new location.
      things:
      - at: side
        text: The egg lies <nook>, inside a dead hare, inside an iron box with a poisoned catch [harm 2 endure].
        rumour: She remembers a hare, and <where>.
      uses:
      - A jar of meltwater stands <spot>, cold enough to chill the egg.
      - A false egg of chalk lies <nook>. The husks would leave a fight to fetch it.
      - A coffer of Vael’s gold [worth 4] stands <spot>. It ages whoever opens it by twenty years [harm 2 resist].
      levers:
      - at: deep
        text: Vael’s daybook lies <spot>, among his things. He means to burn the husks. If that is read to them, they desert him.
        snag: The reading takes three rounds, while they attack.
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
      - text: Vael searches <at far>, and drinks from the boy.
        move: {vael: far}
      - text: He sends the husks to fetch the apprentice, and they attack whoever is with her.
        move: {husks: nessa}
      - text: Vael reaches <at side>, and takes the egg. If it is gone, he hunts its bearer.
        move: {vael: side}
      - text: Vael drains the boy, and carries the egg beyond all reach.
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
      - If the egg is broken, he falls to dust inside his coat. His rings [worth 3] are left.
      - If not, he hunts the party down, one by one, over forty years.
    - titles: [The Circle Is Broken, What Was Called, It Wears One of Us]
      scale: place
      shape: whodunnit
      opening: Three days ago four scholars secretly raised a demon here, and the circle failed. Their Master is dead. The knight who sealed the rest in will burn them all at dusk, unless it is found. It is in Pell, the servant, though the signs point to Amory.
      hook: A knight of the Church stops you at a chalk line. Three scholars and a servant are inside, she says, and one of them is not what it was. She cannot tell which, and so must burn them all. Bring her three proofs, and she will spare the innocent.
      rule: Flames lean away from the demon, and from anything that it has handled.
      rulings:
      - It has handled every gown, so flames lean from all four suspects.
      - A candle finds each proof, by leaning away from it.
      - Once a suspect is stripped and washed, the flame tells the truth. None submits without force.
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
        after: Flames now lean from everyone who fought it. Ysanne and two squires [threat 2] throw lit oil [harm 2 dodge], until the party submits to be stripped, washed and tested.
      pieces:
        scholars:
          who: the scholars
          at: hub
          look: Two men and a woman in singed gowns, keeping well apart.
          text: They watch each other <spot>.
          wants: to escape the fire
          manner: Brand and Sele accuse Amory, who hides a bloody knife, and will not pray. He cut his own thigh for the rite, and is ashamed. The wound clears him.
          threat: {rank: 1, number: 3}
        pell:
          who: Pell
          at: near
          look: A thin, tired boy in clogs.
          text: He sweeps <spot>.
          wants: to be let out
          manner: Is helpful, and saw Amory wiping a knife. Accused early, he weeps. Seized or struck, he puts out the lights, and hides.
          threat: {rank: 4}
          special: Unmasked, it climbs like a spider.
        knight:
          who: Dame Ysanne
          at: door
          look: A scarred woman in white, with six casks of oil.
          text: She guards her chalk line <spot>.
          wants: certainty
          manner: Lends a candle, and kills anyone who crosses the line outward. She accepts only proofs.
          threat: {rank: 3, armour: 2}
      things:
      - at: deep
        text: The Master lies <spot>, in his circle, with no knife wound. The chalk was scuffed by a clog. Only Pell and Sele wear clogs.
        rumour: It was done at <where>.
        proof: yes
      - at: side
        text: Three days’ meals are hidden <nook>, uneaten, in a wooden bowl. The scholars eat from pewter.
        rumour: There is a smell of spoiled food at <where>.
        proof: yes
      - at: far
        text: HELP ME IT IS IN ME is scratched <spot>, at a child’s height.
        rumour: Somebody was heard crying at <where>, and then laughing.
        proof: yes
      uses:
      - A stick of blessed chalk lies <nook>. The demon loses a round in crossing its line.
      - A tub of clean water stands <spot>, with lye soap.
      - The Master’s books [worth 3] lie <spot>, within reach of his chained familiar [threat 2].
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
        end: If the scholars go free, they buy another boy. If they burn, nobody is left who can dismiss a demon.
        rumour: The scholars signed something, and hid it at <where>.
      steps:
      - text: Brand goes alone to <at far>, where Pell kills him unseen. Nobody can say where Amory was.
        move: {pell: far}
      - text: Pell slips off to look at the circle. Every light dies, and something slashes at the party [harm 2 dodge].
        move: {pell: deep}
      - text: The two scholars rush the chalk line, with Pell behind them.
        move: {scholars: door, pell: door}
      - text: Ysanne burns them. Something small and black runs out between her feet.
        move: {scholars: gone, pell: gone}
      gate:
        text: A ward of blue fire closes this way [harm 2 endure].
        ways: Pray aloud while crossing, rub out its sign with a pole, or part it with a scholar’s gown.
      wandering:
      - An eyeless hound [threat 2] from the circle runs at the nearest light.
      - Flies [threat 1] pour out of a crack, and make for eyes and mouths.
      - A scholar’s trap of glass and acid goes off [harm 2 dodge].
      errands:
      - goal: the scrying bowl
        lead: Black water trickles out.
        text: A bowl stands <spot>, and shows the summoning to whoever bleeds in it [harm 2 endure]. The sight is a proof.
      - goal: the demon’s name
        lead: Burned letters lead in.
        text: A lead tablet lies <spot>, under a lesser fiend [threat 3]. Whoever speaks the name on it holds the demon still for two rounds.
      ends:
      - If the demon is ended, Ysanne pays the Church’s fee [worth 3]. Pell, if he lives, remembers everything.
      - If the wrong one burns, it walks out beside the party, into the world.
    - titles: [The Stitched Man, Flesh of My Flesh, A Son Again]
      scale: place
      shape: stop-the-foe
      opening: Doctor Merrow has hidden here to build her dead son, Edmund, again, from living people who resemble him. She has everything but the eyes and heart, and holds two boys who match. The stitched man is strong, obedient and in pain.
      hook: A young man with no hands stops you on the road. A doctor cut them off, he says, because they were like her dead son’s. She has two more lads in there now, and one is his brother. Their village has collected a bag of silver.
      rule: Flesh that is joined with Merrow’s green thread lives, and obeys its first owner’s voice.
      rulings:
      - The owner must be in sight. The stitched man has Jon’s hands and Wat’s legs.
      - Stitching takes a minute, and closes any wound.
      tick: whenever the party is badly wounded
      solution:
      - The party takes Jon from <at door>, past the first attempts.
      - They carry Wat from <at far>, and find Edmund’s letter.
      - They undo the stitched man, at <at deep>, and then save Jon.
      showdown:
        begins: When anyone nears the boys, at <at deep>, Merrow says “Keep them off, Edmund”. The stitched man stands up.
        each-round: He attacks whoever makes a sound. Merrow stabs anyone who gets behind him.
        won: Bring him down, and cut the stitches at his nape. Merrow then stops fighting.
        lost: Merrow takes the eyes of one of the fallen. The rest wake tied beside the boys.
        after: The flesh that Merrow discarded has knit into one thing [threat 4]. It drags Jon to <at hub>, and will kill him in four rounds. Its owners are dead, so no voice commands it.
      pieces:
        merrow:
          who: Doctor Merrow
          at: deep
          look: A tired, gentle woman, with green thread round her wrist.
          text: She washes two sleeping boys <spot>.
          wants: Edmund
          manner: Searches each stranger’s face for a likeness to Edmund. No argument reaches her. Attacked, she steps behind her son.
          threat: {rank: 2}
          special: Her needle deadens a limb [harm 2 endure].
        son:
          who: the stitched man
          at: deep
          look: An eyeless youth, seven feet tall, sewn from many skins.
          text: He sits close to her, rocking.
          wants: it to stop hurting
          manner: Obeys Merrow, and strikes at sounds, twice a round. Jon’s voice stops one blow each round. His legs were Wat’s, and kneel when Wat calls.
          special: Two hits on his nape, while he kneels, undo his body.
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
          manner: Comes with the party. He feels what his hands are touching, and knows that Wat, whose legs she took, is alive.
      uses:
      - A reel of green thread lies <nook>, enough for three wounds.
      - A dead man’s arm lies <spot>, packed in salt. Sewn on, it replaces one that is lost or deadened.
      - Merrow’s savings [worth 3] lie <spot>, guarded by a flayed and stitched hound [threat 2].
      levers:
      - at: far
        text: Wat lies <spot>, without legs. Carried to the stitched man, he could make him kneel.
        snag: He is bleeding to death, unless stitched. Thread can be drawn from the seams of the first attempts.
        rumour: Those she has finished with are kept at <where>.
      - at: side
        text: Edmund’s last letter lies <nook>, unopened. He drowned himself to escape her. Once he has heard it read, he strikes only once a round.
        snag: That blow is always at the reader.
        rumour: There is a letter at <where> that she has never dared to open.
      secrets:
      - at: side
        text: Her notes lie <nook>. The parts can be sewn back on their owners, but will live only while Edmund’s head does.
        out: The limbs can be sewn back, but will live only while the head does. It whispers “Let me die”. Jon looks at his hands. Keep it alive, or end it?
        when: after
        end: If the head is kept, Jon and Wat are whole, and Edmund never sleeps. If not, both stay maimed.
        rumour: She writes up her method at <where>.
      steps:
      - text: The first attempts go to <at near>, hunting for limbs.
        move: {tries: near}
      - text: Merrow sends the stitched man to search <at side> for intruders. He attacks whatever he hears on the way.
        move: {son: side}
      - text: He returns, and lies down. She takes the first boy’s eyes.
        move: {son: deep}
      - text: She takes the other’s heart. Edmund sees what he is, and does not stop screaming.
      gate:
        text: A curtain of living skin is sewn across this way. It screams if touched.
        ways: Spend a turn unpicking the green thread, or cut through and be heard.
      wandering:
      - Something half made [threat 1] drags itself along, and clings to whatever is warm.
      - Merrow’s carter [threat 3] tries to drag off the last in line.
      - A boy who escaped runs by, with her cutting lines inked on his face.
      errands:
      - goal: her shears
        lead: Snipped green ends litter the way in.
        text: Silver shears lie <spot>, in a jar of burning lye [harm 2 endure]. They open his nape at one hit.
      - goal: her old assistant
        lead: A bloody apron hangs at the way in.
        text: A surgeon is sewn to a post <spot>, beside a guard beast [threat 3]. Freed, he can stitch Wat, and holds Merrow back in the fight.
      ends:
      - If the boys are saved, the village pays its silver [worth 3]. The thread rots within a week, unless it is in flesh.
      - If Merrow escapes, boys go missing from the spring fairs.
