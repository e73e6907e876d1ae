import{A as S,F as Y,J as E,ba as O,d as o,e as _,ea as C,f as T,ja as j,ma as D,na as B,pa as G,t as N,v as t,x as b,xb as W,ya as w,z as g}from"./page.js?{edition}";var q={"event.open":"Checking in","event.playing":"Under way","event.finished":"Final standings","event.round":"Round {round}","event.round_of":"Round {round} of {total}","event.time_up":"Time is up","event.entrants":"{count} entrants","event.entrants.one":"{count} entrant","event.terms":"Rounds: {rounds} · tables of {seats}","event.terms.minutes":"{minutes} min a round","event.terms.final":"then a final","event.terms.start_at":"starts by itself at {count}","event.points":"Points","event.wins":"Wins","event.opposition":"Rivals","event.how":"Beating everyone at your table gives 12 points, and beating half of them 6. Ties go by wins, then by your rivals' points.","event.is.in":"waiting","event.is.playing":"playing","event.is.resting":"sitting out","event.is.left":"gone","event.invite":"Check in at","event.scan":"Scan to check in, or go to","event.private_link":"The organiser's private link","event.check_in":"Check in","event.check_in.as":"Check in as {name}","event.you.in":"You are in. Your game will open by itself.","event.you.resting":"You are sitting out, until you say that you are back.","event.you.left":"You have left this event.","event.your_game":"Your game is on.","event.your_next":"Next, as things stand: table {number}, with {names}.","event.your_place":"You are in place {place}, with {points} points.","event.still_playing":"{count} tables are still playing.","event.still_playing.one":"One table is still playing.","event.won":"First place: {names}!","event.unplayed":"It ended before its first round.","event.to_table":"To your table","event.be.in":"I am back","event.be.resting":"Sit a round out","event.be.left":"Leave the event","event.be.left.sure":"Leave? Any game in play is resigned.","event.draft":"Next round, as things stand","event.void":"No result","event.corrected":"corrected","event.watch":"Watch","event.replay":"Replay","event.csv":"Save as a spreadsheet","event.past":"Past events","event.current":"On now","event.enter":"Go","event.new":"Organise an event","event.new.about":"Everyone checks in by one QR code. You start each round with one tap, and their phones go to their seats.","event.not_organiser":"Are you the organiser?","event.not_organiser.about":"This browser is not known as the organiser's. Give the name under which you made the event, or ask the server's host for an organiser's link.","event.new.name":"The event's name","event.new.rounds":"Rounds","event.new.seats":"Preferred table size","event.new.minutes":"Minutes for a round","event.new.unlimited":"No limit","event.new.options":"The tables' options","event.new.create":"Make the event","event.organiser":"Organiser","event.start":"Start round {round}","event.start.final":"Start the final","event.start.waiting":"A round can start once two are in.","event.add_bot":"Enter a bot:","event.add_round":"Add a round","event.add_final":"Add a final","event.drop_final":"Drop the final","event.more":"More for the organiser","event.finish":"Finish now","event.finish.sure":"Finish? Games in play are ranked as they stand.","event.delete":"Delete the event","event.delete.sure":"Delete its standings for good? Its games stay.","event.end_table":"End this game","event.end_table.sure":"Rank it as it stands?","event.correct":"Correct","event.correct.about":"This changes the event's points. The game's record and its ratings stay as played.","event.correct.save":"Save these places","event.swap":"To swap two seats, pick both names.","event.swap.with":"Swap {name} with whom?","event.set.in":"Plays the next round","event.set.resting":"Sits out","event.set.left":"Has left","event.set.about":"If a phone is dead, open its table and lend the seat to a bot.","event.scored":"{count} points","event.set":"Arrange for {name}","event.after":"After round {round} of {total}","event.in_final":"{place} in the final","event.won.final":"The final decided it. First place: {names}!","event.won.drawn_final":"The final was tied, so points decided. First place: {names}!","event.how.final":"The final gives no points, but its places come first.","event.your_final":"You are in the final, as things stand, with {names}.","event.you.not_in_final":"Your games are over. In the final: {names}.","event.finalists":"In the final: {names}.","event.watch_final":"Watch the final","event.tie.games":"Tied for the final: {names}. Their games against each other put {through} through.","event.tie.lot":"Tied for the final: {names}. A lot put {through} through.","event.tie.both":"Tied for the final: {names}. Their games against each other, and then a lot, put {through} through.","event.spare":"second seat, not counted","event.deleted":"game deleted","event.drop_round":"Take a round away","event.share":"Make a link to hand it over","event.share.about":"Whoever opens it can run this event, as you still can.","event.show_all":"Show all {count}, and their tables","event.json":"Save as JSON","event.and_others":"{names} and others"};var z={"event.open":"報到中","event.playing":"進行中","event.finished":"最終名次","event.round":"第 {round} 輪","event.round_of":"第 {round} 輪，共 {total} 輪","event.time_up":"時間到","event.entrants":"{count} 位參賽者","event.entrants.one":"{count} 位參賽者","event.terms":"{rounds} 輪 · 每桌 {seats} 人","event.terms.minutes":"每輪 {minutes} 分鐘","event.terms.final":"之後進行決賽","event.terms.start_at":"滿 {count} 人自動開始","event.points":"積分","event.wins":"勝場","event.opposition":"對手分","event.how":"贏過同桌所有人得 12 分，贏過一半得 6 分。同分時先比勝場，再比對手的積分。","event.is.in":"等待中","event.is.playing":"對局中","event.is.resting":"休息中","event.is.left":"已離開","event.invite":"報到連結","event.scan":"掃描報到，或前往","event.private_link":"主辦人的私人連結","event.check_in":"報到","event.check_in.as":"以「{name}」報到","event.you.in":"報到完成。對局會自動開啟。","event.you.resting":"你正在休息，直到你表示回來為止。","event.you.left":"你已離開這場活動。","event.your_game":"你的對局正在進行。","event.your_next":"下一輪暫定：第 {number} 桌，對手是 {names}。","event.your_place":"你排第 {place} 名，積分 {points}。","event.still_playing":"還有 {count} 桌在對局。","event.still_playing.one":"還有一桌在對局。","event.won":"冠軍：{names}！","event.unplayed":"活動在第一輪之前就結束了。","event.to_table":"前往你的牌桌","event.be.in":"我回來了","event.be.resting":"下一輪休息","event.be.left":"離開活動","event.be.left.sure":"要離開嗎？進行中的對局會視為認輸。","event.draft":"下一輪的暫定座位","event.void":"沒有結果","event.corrected":"已更正","event.watch":"觀戰","event.replay":"重播","event.csv":"存成試算表","event.past":"過去的活動","event.current":"進行中的活動","event.enter":"前往","event.new":"舉辦活動","event.new.about":"大家掃同一個 QR 碼報到。每一輪你只要按一下，他們的手機就會自動入座。","event.not_organiser":"你是主辦人嗎？","event.not_organiser.about":"伺服器不認得這個瀏覽器是主辦人的。請輸入你建立活動時用的名字，或向主機索取主辦人連結。","event.new.name":"活動名稱","event.new.rounds":"輪數","event.new.seats":"每桌人數","event.new.minutes":"每輪分鐘數","event.new.unlimited":"不限","event.new.options":"牌桌選項","event.new.create":"建立活動","event.organiser":"主辦人","event.start":"開始第 {round} 輪","event.start.final":"開始決賽","event.start.waiting":"有兩人報到後就能開始。","event.add_bot":"加入電腦玩家：","event.add_round":"加一輪","event.add_final":"加開決賽","event.drop_final":"取消決賽","event.more":"更多主辦人選項","event.finish":"立即結束","event.finish.sure":"要結束嗎？進行中的對局將依目前局面排名。","event.delete":"刪除活動","event.delete.sure":"要永久刪除積分榜嗎？各局對局會保留。","event.end_table":"結束這一局","event.end_table.sure":"依目前局面排名嗎？","event.correct":"更正","event.correct.about":"這會改變活動積分。對局的棋譜與等級分維持不變。","event.correct.save":"儲存名次","event.swap":"要換座位，請點選兩個名字。","event.swap.with":"{name} 要和誰換？","event.set.in":"參加下一輪","event.set.resting":"休息","event.set.left":"已離開","event.set.about":"如果有人的手機沒電，可開啟那一桌，把座位借給電腦。","event.scored":"{count} 分","event.set":"安排 {name}","event.after":"第 {round} 輪結束，共 {total} 輪","event.in_final":"決賽{place}","event.won.final":"決賽分出勝負。冠軍：{names}！","event.won.drawn_final":"決賽平手，由積分決定。冠軍：{names}！","event.how.final":"決賽不計積分，但決賽名次排在最前面。","event.your_final":"照目前的情況，你將進入決賽，對手是{names}。","event.you.not_in_final":"你的比賽已經結束。決賽選手：{names}。","event.finalists":"決賽選手：{names}。","event.watch_final":"觀看決賽","event.tie.games":"{names}同分爭奪決賽席位。依彼此的對戰成績，由{through}晉級。","event.tie.lot":"{names}同分爭奪決賽席位。經抽籤，由{through}晉級。","event.tie.both":"{names}同分爭奪決賽席位。先比彼此的對戰成績再抽籤，由{through}晉級。","event.spare":"重複的座位，不計分","event.deleted":"棋局已刪除","event.drop_round":"減一輪","event.share":"建立交接用的連結","event.share.about":"開啟這個連結的人都能主持這場活動，你也仍然可以。","event.show_all":"顯示全部 {count} 人和各桌","event.json":"存成 JSON","event.and_others":"{names}等人"};N({en:q,"zh-Hant":z});function xe({index:e,...n}){return o`<ol class="pairings">
    ${n.view.played[e].tables.map((a,s)=>n.view.pairings[a]&&o`<${ne} key=${a} ...${{...n,code:a}} number=${s+1} />`)}
  </ol>`}function ne({code:e,number:n,...a}){var M;let{view:s,role:r,may:l,act:p}=a,{entrants:i,over:c,places:u,points:d,corrected:h,spare:v,deleted:f,outfits:$}=s.pairings[e],[x,F]=T(!1),P=()=>F(!1),R=s.played.some(m=>m.final&&m.tables.includes(e))?t("event.final"):t("event.table",{number:n}),A=c?u?h?t("event.corrected"):f&&t("event.deleted"):t("event.void"):t("event.is.playing"),I=i.map((m,y)=>y);u&&I.sort((m,y)=>u[m]-u[y]);let Z=c?"replay":r.table===e?"to_table":"watch";return o`
    <li class=${_({ours:i.includes((M=r.entrant)!=null?M:-1)})}>
      <h3>${R} ${A&&o`<small class=${c?"":"playing"}>${A}</small>`}</h3>
      <ul>
        ${I.map(m=>{var y;return o`<li>
              ${u&&o`<strong>${t(`place.${u[m]}`)}</strong>`}
              <${C} name=${O((y=$==null?void 0:$[m])!=null?y:{colour:m})} /><${w}
                name=${g(s.entrants[i[m]])}
              />
              ${v!=null&&v.includes(m)?o`<small>${t("event.spare")}</small>`:d&&o`<span class="gain">+${d[m]}</span>`}
            </li>`})}
      </ul>
      <div class="actions">
        ${!f&&o`<a class="button" href=${Y(e)} onClick=${E}>${t(`event.${Z}`)}</a>`}
        ${c?l("correct_result")&&o`<button onClick=${()=>F(!0)}>${t("event.correct")}</button>`:l("end_table")&&o`<${j}
                label=${t("event.end_table")}
                question=${t("event.end_table.sure")}
                onConfirm=${()=>p("end_table",{table:e})}
              />`}
      </div>
      ${x&&o`<${D} title=${R} onClose=${P}><${ae} ...${{...a,code:e,close:P}} /><//>`}
    </li>
  `}function ae({view:e,act:n,code:a,close:s}){let{entrants:r,places:l}=e.pairings[a],[p,i]=T(l!=null?l:r.map(()=>1)),c=r.map((u,d)=>[d+1,t(`place.${d+1}`)]);return o`
    <${B}
      class="stack"
      onSend=${()=>(s(),n("correct_result",{table:a,places:p}))}
    >
      ${r.map((u,d)=>o`<${G}
            legend=${g(e.entrants[u])}
            name=${`place ${d}`}
            options=${c}
            value=${p[d]}
            onPick=${h=>i(p.map((v,f)=>f===d?h:v))}
          />`)}
      <p class="quiet">${t("event.correct.about")}</p>
      <button class="primary">${t("event.correct.save")}</button>
    <//>
  `}function Te({view:e,role:n,may:a,act:s,shown:r=e.draft}){let[l,p]=T(null),i=l!==null&&e.draft.flat().includes(l)?l:null;function c(v){p(i===null?v:null),i!==null&&i!==v&&s("swap_seats",{one:i,other:v})}function u(v,f){var x;let $=o`<${C}
        name=${O((x=e.entrants[v].outfit)!=null?x:{colour:f})}
      /><${w} name=${g(e.entrants[v])} />`;return o`<li key=${f}>
      ${a("swap_seats")?o`<button aria-pressed=${i===v} onClick=${()=>c(v)}>${$}</button>`:$}
    </li>`}let d=e.played.length===e.rounds,h=i===null?t("event.swap"):t("event.swap.with",{name:g(e.entrants[i])});return o`
    ${a("swap_seats")&&o`<p class="quiet" role="status">${h}</p>`}
    <ol class="pairings draft">
      ${r.map(v=>{var f;return v.length>0&&o`<li class=${_({ours:v.includes((f=n.entrant)!=null?f:-1)})}>
            <h3>
              ${d?t("event.final"):t("event.table",{number:e.draft.indexOf(v)+1})}
            </h3>
            <ul>
              ${v.map(u)}
            </ul>
          </li>`})}
    </ol>
  `}var H=8,Ce=({played:e},n)=>e[n].final?t("event.final"):t("event.round",{round:n+1});function Fe(e){let{status:n,played:a,rounds:s}=e;return n!=="playing"?t(`event.${n}`):a[a.length-1].final?t("event.final"):t(Q(e)>0?"event.round_of":"event.after",{round:a.length,total:s})}function Pe({rounds:e,seats:n,final:a,round_seconds:s,start_at:r,status:l}){return[t("event.terms",{rounds:e,seats:n}),s&&t("event.terms.minutes",{minutes:Math.ceil(s/60)}),a&&t("event.terms.final"),r&&l==="open"&&t("event.terms.start_at",{count:r})].filter(Boolean).join(" · ")}var L=({pairings:e})=>Object.values(e).filter(({over:n})=>!n);function J(e){let n=L(e).flatMap(({entrants:a})=>a);return a=>{let{presence:s}=e.entrants[a];return s!=="left"&&n.includes(a)?"playing":s}}var Q=e=>{var n;return L(e).length+((n=e.unlisted_playing)!=null?n:0)},U=({order:e,unlisted:n=0})=>e.length+n,K=({entrants:e})=>Object.values(e).some(({points:n,final_place:a})=>n||a);function se({played:e,pairings:n,draft:a,rounds:s}){let r=e[e.length-1];return r!=null&&r.final?n[r.tables[0]].entrants:e.length===s&&a[0]||[]}function Re(e,n){let{entrants:a,played:s,draft:r}=e;if(e.status==="finished")return s.length>0?oe(e):t("event.unplayed");let{entrant:l=-1,table:p}=n!=null?n:{},[i,c,u]=[a[l],se(e),Q(e)];if(p)return t("event.your_game");if(i!=null&&i.presence)return b("event.you",i.presence);let d=s.length>0?r.findIndex(h=>h.includes(l)):-1;if(d>=0){let h=r[d].filter(f=>f!==l),v=c.length>0?"event.your_final":"event.your_next";return t(v,{number:d+1,names:k(e,h)})}return c.length>0&&!c.includes(l)?t(i?"event.you.not_in_final":"event.finalists",{names:k(e,c)}):u>0?t("event.still_playing",{count:u}):i?t("event.you.in"):""}function Ae(e){if(!e.tie)return"";let{entrants:n,through:a,by_games:s,by_lot:r}=e.tie;return t(`event.tie.${s&&r?"both":s?"games":"lot"}`,{names:k(e,n),through:k(e,a)})}function oe(e){let n=e.order.filter(r=>e.entrants[r].place===1),a=Object.values(e.entrants).filter(r=>r.final_place===1).length,s=["event.won","event.won.final","event.won.drawn_final"][Math.min(a,2)];return t(s,{names:k(e,n)})}function k({entrants:e},n){let a=S(n.slice(0,H).map(s=>g(e[s])));return n.length>H?t("event.and_others",{names:a}):a}var re=["points","wins","opposition"],V=4;function De({view:e,own:n,numbers:a=e.order,tool:s}){let r=J(e),l=K(e),p=l?re:[],i=a.map(c=>{let u=e.entrants[c],[{final_place:d},h]=[u,r(c)];return o`<tr
      key=${c}
      class=${_({own:c===n,absent:u.presence})}
    >
      ${l&&o`<td>${u.place}</td>`}
      <th scope="row">
        <${w} name=${g(u)} />
        ${u.bot&&o` <small>${t("players.bot")}</small>`}
        ${d&&o` <small class="finalist">${X(d)}</small>`}
        ${h&&o` <small class=${h} title=${b("event.is",h)}>${b("event.is",h)}</small>`}
      </th>
      ${p.map(v=>{var f;return o`<td class=${v}>${(f=u[v])!=null?f:0}</td>`})}
      ${s&&o`<td class="tool">${s(c)}</td>`}
    </tr>`});return o`
    <table class="standings">
      <thead>
        <tr>
          ${l&&o`<th scope="col">${t("club.rank")}</th>`}
          <th scope="col" class="entrant">${t("event.entrants",{count:U(e)})}</th>
          ${p.map(c=>o`<th scope="col" class=${c}>${t(`event.${c}`)}</th>`)}
          ${s&&o`<td />`}
        </tr>
      </thead>
      <tbody>
        ${i}
      </tbody>
    </table>
  `}function Be({view:{order:e,entrants:n}}){let a=e.map(r=>n[r]),s=[1,2,3].flatMap(r=>{let l=a.filter(i=>i.place===r),p=i=>({place:r,name:i,note:ie(l[0])});return l.length<=V?l.map(i=>({...p(g(i)),colour:r-1,...i.outfit})):p(t("event.and_others",{names:S(l.slice(0,V).map(g))}))});return o`<${W} rows=${s} />`}var X=e=>t("event.in_final",{place:t(`place.${e}`)}),ie=({final_place:e,points:n=0})=>e?X(e):t("event.scored",{count:n});export{xe as a,Te as b,Ce as c,Fe as d,Pe as e,U as f,K as g,se as h,Re as i,Ae as j,De as k,Be as l};
