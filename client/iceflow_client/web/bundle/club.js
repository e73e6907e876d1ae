import{a as tt,b as qt}from"./with-rounds.js?{edition}";import{Aa as H,Ba as I,Ca as j,Da as V,Ea as M,Ga as A,H as L,Ha as Ot,I as q,Ia as Tt,K as O,Ka as At,L as ut,La as Z,M as dt,N as U,O as F,P,Q as z,T as Y,U as ft,V as bt,_a as Et,a as e,b as st,c as y,d as at,f as rt,ga as X,gb as It,h as it,ha as ht,hb as x,i as lt,ia as gt,ib as jt,j as J,ja as yt,jb as Vt,k as ct,ka as vt,kb as Nt,l as t,ma as kt,n as E,na as _t,o as N,oa as wt,p as $t,pa as xt,qa as St,r as mt,s as R,t as D,u as K,va as Ct,w as pt,wa as Pt,x as T,za as Lt}from"./page.js?{edition}";var Qt=["name","opponent","month","board"],Xt=["Walrus","Narwhal","Puffin","Beluga"],Zt=i=>Object.fromEntries([...i.map(o=>[I({name:o,level:o}),o]),...Xt.map(o=>[E("bot",o),o])]);function te({client:i,route:o}){var v,b;let s=Object.fromEntries(Qt.map($=>[$,o.get($)||void 0])),r=o.has("everything"),u=s.name||s.opponent?Zt((b=(v=i.state.server)==null?void 0:v.levels)!=null?b:[]):void 0,a={...s,everything:r,bot_names:u},{first:n,games:d,more:f}=q(i,{type:"list_games",...a}),m=L(i,{type:"list_players"});function c($,k){let w=new URLSearchParams(o);k?w.set($,k):w.delete($),pt(`?${w}`)}let p=$=>{var k;return e`<label class="field"
      >${t(`club.${$==="name"?"player":$}`)}<input
        list="players"
        maxlength="24"
        placeholder=${t("club.anybody")}
        value=${(k=s[$])!=null?k:""}
        onInput=${P(w=>c($,w))}
    /></label>`},g=($,k=[],w)=>{var S;return e`<label class="field"
      >${t(`club.${$}`)}<select
        value=${(S=s[$])!=null?S:""}
        onChange=${P(_=>c($,_))}
      >
        <option value="">${t("club.any")}</option>
        ${k.map(_=>e`<option value=${_}>${w(_)}</option>`)}
      </select></label
    >`};return e`
    <${x} title=${t("lobby.history")}>
      <${Nt} client=${i} title=${t("event.past")} finished most=${3} />
      <section class="card filters" role="search">
        ${p("name")}${p("opponent")}
        ${g("month",n==null?void 0:n.months,$=>H(`${$}-15T12:00`,{year:"numeric",month:"long"}))}
        ${g("board",n==null?void 0:n.boards,$=>E("board.name",$))}
        <label class="tick">
          <input
            type="checkbox"
            checked=${r}
            onChange=${()=>c("everything",r?"":"1")}
          />${t("club.everything")}
        </label>
        <datalist id="players">
          ${(m==null?void 0:m.type)==="players"&&m.players.map($=>e`<option value=${I($)} />`)}
        </datalist>
      </section>
      <section class="card">
        <p class="unseen" role="status">${n&&t("club.found",{count:d.length})}</p>
        ${n&&e`<${M} ...${{games:d,more:f}} />`}
      </section>
    <//>
  `}function ee({client:i}){let o=L(i,{type:"list_players"}),s=(o==null?void 0:o.type)==="players"?o.players.filter(({banned:n})=>!n):[],r=s.filter(({games:n,level:d})=>n>0||d),l=r.filter(({level:n})=>!n),u=s.filter(n=>!r.includes(n)),a=r.map(n=>{var d;return e`
      <tr
        class=${st({yardstick:n.level,own:n.number===((d=i.identity.me)==null?void 0:d.number)})}
      >
        <td>${l.indexOf(n)+1||""}</td>
        <th scope="row"><${j} player=${n} /></th>
        <td><${V} player=${n} /></td>
        <td>${n.games}</td>
      </tr>
    `});return e`
    <${x} title=${t("lobby.ratings")}>
      <section class="card">
        <table class="leaderboard">
          <thead>
            <tr>
              ${["rank","player","rating","games"].map(n=>e`<th scope="col">${t(`club.${n}`)}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${a}
          </tbody>
        </table>
        <p class="quiet">${t("club.how")}</p>
      </section>
      ${u.length>0&&e`<section class="card">
          <h2>${t("club.unranked")}</h2>
          <p class="actions">${u.map(n=>e`<${j} player=${n} />`)}</p>
        </section>`}
    <//>
  `}var[G,Q,Mt,et,nt]=[300,90,32,8,16];function ne({client:i,number:o}){let s=i.identity.state.players.find(f=>f.number===o),r=L(i,{type:"show_player",player:o},s==null?void 0:s.name),{first:l,games:u,more:a}=q(i,{type:"list_games",player:o},s==null?void 0:s.name);if((r==null?void 0:r.type)!=="profile"){let f=(r==null?void 0:r.type)==="refused"?N(r):t("link.connecting");return e`<${x} title=${t("club.player")}><p class="card">${f}</p><//>`}let{player:n,ratings:d}=r;return e`
    <${x} title=${I(n)}>
      <section class="card">
        <p class="standing">
          ${n.games>0&&e`<${V} player=${n} />`}
          <span class="quiet"
            >${t(n.games>0?"club.rated_games":"club.no_rating",{count:n.games})}</span
          >
        </p>
        ${d.length>0&&e`<${oe} ratings=${d} />`}
      </section>
      ${r.rivals.length>0&&e`<${se} ...${r} />`}
      ${s&&!s.banned&&e`<${It} ...${{client:i,own:s}} />`}
      <section class="card">
        <h2>${t("club.games")}</h2>
        ${l&&e`<${M} ...${{games:u,more:a}} />`}
      </section>
    <//>
  `}function oe({ratings:i}){let o=i.map(({rating:m})=>m),[s,r]=[Math.floor(Math.min(...o)/50-.1)*50,Math.ceil(Math.max(...o)/50+.1)*50],l=i.length-1,u=m=>l?m/l*G:G/2,a=m=>(r-m)/(r-s)*Q,[n,d]=[H(i[0].time),H(i[l].time)],f=t("club.chart",{from:n,to:d,first:o[0],last:o[l],best:Math.max(...o)});return e`
    <svg
      class="chart ratings"
      viewBox="${-Mt} ${-et} ${G+Mt+et} ${Q+et+nt}"
      role="img"
      aria-label=${f}
    >
      ${[s,(s+r)/2,r].map(m=>e`<path class="level" d="M0 ${a(m)}H${G}" /><text x="-6" y=${a(m)+3}>${m}</text>`)}
      <polyline points=${o.map((m,c)=>`${u(c)},${a(m)}`).join(" ")} />
      <circle cx=${u(l)} cy=${a(o[l])} r="3" />
      <text class="first" y=${Q+nt-3}>${n}</text>
      <text x=${G} y=${Q+nt-3}>${d}</text>
    </svg>
  `}function se({player:i,rivals:o}){let s=r=>`?history&${new URLSearchParams({name:I(i),opponent:r})}`;return e`
    <section class="card">
      <table>
        <thead>
          <tr>
            ${["opponent","ahead","behind","tied","games"].map(r=>e`<th scope="col">${t(`club.${r}`)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${o.map(({rival:r,ahead:l,behind:u,tied:a})=>e`
              <tr>
                <th scope="row"><${j} player=${r} /></th>
                <td>${l}</td>
                <td>${u}</td>
                <td>${a}</td>
                <td>
                  <a class="player-link" href=${s(I(r))} onClick=${T}
                    >${l+u+a}</a
                  >
                </td>
              </tr>
            `)}
        </tbody>
      </table>
    </section>
  `}function Bt({jobs:i=[]}){return e`<div class="jobs" role="status">
    ${i.map(({kind:o,stage:s,done:r=0,total:l,problem:u})=>e`<label class="card">
          <span
            ><b>${t(`job.${o}`)}</b> ${t(`job.${s}`)} ${l&&`${r} / ${l}`}</span
          >
          ${l?e`<progress value=${r} max=${l} />`:e`<progress />`}
          ${u&&e`<span class="caution">${t("job.problem",{problem:u})}</span>`}
        </label>`)}
  </div>`}var ae=60;function Rt({client:i,order:o,edition:s,barred:r=[]}){let[[l,u],[a,n]]=[y(""),y(0)],d=L(i,{type:"list_players"},s),f=((d==null?void 0:d.type)==="players"?d.players:[]).filter(({level:p})=>!p).sort((p,g)=>g.number-p.number),m=f.filter(({name:p})=>p.toLowerCase().includes(l.trim().toLowerCase())),c=f.find(p=>p.number===a);return e`
    <label class="field"
      >${t("host.find",{count:f.length})}<input
        value=${l}
        onInput=${P(u)}
    /></label>
    <ul class="seats">
      ${m.slice(0,ae).map(p=>e`<li key=${p.number}>
            <span class="name"
              ><${j}
                player=${p}
              />${p.banned&&e`<small class="away">${t("host.banned")}</small>`}</span
            >
            <button
              aria-label=${t("host.manage.named",{name:p.name})}
              onClick=${()=>n(p.number)}
            >
              ${t("host.manage")}
            </button>
          </li>`)}
      ${r.map(p=>e`<li key=${p}>
            <span class="name quiet">${t("host.barred",{player:p})}</span>
            ${A("host.unban",()=>o({type:"ban",player:p,banned:!1}))}
          </li>`)}
    </ul>
    ${c&&e`<${U} title=${c.name} onClose=${()=>n(0)}><${re} ...${{order:o,player:c,people:f}} /><//>`}
  `}function re({order:i,player:{number:o,name:s,banned:r,has_pin:l},people:u}){let[a,n]=y(""),d=u.filter(({number:c})=>c!==o).sort((c,p)=>c.name.localeCompare(p.name)),f=d.find(({number:c})=>`${c}`===a),m=(c,p)=>e`<${O}
      key=${c+a}
      label=${t(`host.${c}`)}
      question=${t(`host.${c}.sure`,{name:s,heir:f==null?void 0:f.name})}
      onConfirm=${()=>i({type:c,player:o,...p})}
    />`;return e`
    <${Y}
      label=${t("host.name")}
      name=${s}
      action=${t("menu.rename")}
      onName=${c=>i({type:"rename_player",player:o,name:c})}
    />
    <label class="field"
      >${t("host.same_as")}<select value=${a} onChange=${P(n)}>
        <option value="">${t("host.nobody")}</option>
        ${d.map(c=>e`<option value=${c.number}>${c.name}</option>`)}
      </select></label
    >
    <div class="actions">
      ${f&&m("merge",{into:f.number})}
      ${r?A("host.unban",()=>i({type:"ban",player:o,banned:!1})):m("ban")}
      ${l&&m("set_pin")} ${m("erase")}
    </div>
  `}async function Dt(i){let o=await i.asHost({type:"prepare_backup"});if(o.type!=="backup_link")return!1;let s={href:o.link,download:"iceflow-backup.zip"};return Object.assign(document.createElement("a"),s).click(),!0}function Ft({client:i,order:o,server:s,overview:r}){var v;let[[l,u],[a,n]]=[y(s.name),y("")],[d]=y((v=s.offers)!=null?v:[]),[f,m]=y(!1);async function c(b){m(!1);let $=await o({type:"configure",...b});return m($),$}async function p(b){await c({password:b})&&(ct("password",b),n(""))}function g({name:b,values:$}){var w,S;let k=JSON.stringify((S=(w=s.offers)==null?void 0:w.find(_=>_.name===b))==null?void 0:S.values[0]);return e`<${z}
      legend=${E("new",b)}
      options=${$.map(_=>[_,e`<bdi>${At(b,_)}</bdi>`])}
      value=${$.find(_=>JSON.stringify(_)===k)}
      onPick=${_=>c({usual:{[b]:_}})}
    />`}return e`
    <${F} class="with-button" onSend=${()=>c({name:l})}>
      <label class="field"
        >${t("host.server_name")}<input maxlength="60" value=${l} onInput=${P(u)}
      /></label>
      <button disabled=${l===s.name}>${t("menu.rename")}</button>
    <//>
    <${F} class="with-button" onSend=${()=>p(a)}>
      <label class="field"
        >${t(r.has_password?"host.new_password":"host.password")}<input
          maxlength="200"
          autocomplete="off"
          autocapitalize="off"
          value=${a}
          onInput=${P(n)}
      /></label>
      <button disabled=${!a.trim()}>${t("common.save")}</button>
    <//>
    <div class="actions">
      ${r.has_password&&Ot("host.unlock",()=>p(""))}
      <span class="quiet" role="status">${f&&t("host.saved")}</span>
    </div>
    <${Lt} client=${i} />
    <h2>${t("host.usual")}</h2>
    ${d.map(g)}
  `}function Ht({client:i,overview:o}){let{disk_bytes:s,free_bytes:r,tables:l,copied_steps:u,abandoned:a}=o,[n,d]=y(!1),f=(p,g=0)=>p.toLocaleString(mt.language,{maximumFractionDigits:g}),m=Object.entries({copied_steps:u,abandoned:a}).map(([p,{used:g,cap:v}])=>e`<label class="field"
        >${t(`host.${p}`,{used:f(g),cap:f(v)})}<meter
          value=${g}
          max=${v}
      /></label>`),c=async()=>d(!await Dt(i));return e`
    <h2>${t("host.storage")}</h2>
    <p>
      ${t("host.disk",{tables:f(l),used:f(s/1e6,1),free:f(r/1e9,1)})}
    </p>
    ${m}
    <div class="actions">${A("host.backup",c)}</div>
    <p class=${n?"caution":"quiet"} role="status">
      ${t(n?"host.backup.failed":"host.backup.how")}
    </p>
  `}var ie=["","people","bots","import","abandoned"],Gt=200;function Wt({client:i,order:o,edition:s}){let[r,l]=y(""),[u,a]=y([]),n={token:J("host"),kind:r||void 0},{first:d,games:f,more:m}=q(i,{type:"list_all_tables",...n},s),c=f.map(({code:$})=>$),p=c.filter($=>u.includes($));async function g(){for(let $=0;$<p.length;$+=Gt)await o({type:"delete_tables",codes:p.slice($,$+Gt)})}let v=({code:$})=>e`<label class="tick"
      ><input
        type="checkbox"
        aria-label=${t("seating.heading",{code:$})}
        checked=${p.includes($)}
        onChange=${()=>a(p.includes($)?p.filter(k=>k!==$):[...p,$])}
    /></label>`,b=p.length;return e`
    <${z}
      legend=${t("host.show")}
      options=${ie.map($=>[$,t($?`club.kind.${$}`:"club.any")])}
      value=${r}
      onPick=${l}
    />
    <div class="actions">
      ${b<c.length?A("host.tick_all",()=>a(c)):b>0&&A("host.tick_none",()=>a([]))}
      ${b>0&&e`<${O} key=${b} label=${t("host.delete",{count:b})} question=${t("host.delete.sure",{count:b})} onConfirm=${g} />`}
    </div>
    ${d&&e`<${M} ...${{games:f,more:m}} before=${v} />`}
  `}var[le,Jt]=[2500,500];function ce({client:i,state:{server:o}}){let[[s,r],[l,u]]=[y(""),y(0)],a=$e(i,l);if((a==null?void 0:a.type)!=="overview"||!o){let m=(a==null?void 0:a.type)==="refused"?`${N(a)} ${t("host.link")}`:t("link.connecting");return e`<${x} title=${t("lobby.host")}><p class="card">${m}</p><//>`}let n={client:i,edition:l,async order(m){let c=()=>u(v=>v+1),p=setTimeout(c,Jt),{type:g}=await i.asHost(m);return clearTimeout(p),c(),g!=="refused"}},d={visitors:e`<${me} ...${a} />`,tables:e`<${Wt} ...${n} />`,players:e`<${Rt} ...${n} barred=${a.barred} />`,server:e`<${Ft} ...${{...n,server:o,overview:a}} /><${Ht}
        ...${{client:i,overview:a}}
      />`},f=Object.fromEntries(Object.entries(d).map(([m,c])=>[m,{title:t(`host.${m}`),content:m===(s||"visitors")&&c}]));return e`
    <${x} title=${t("lobby.host")}>
      <${Bt} jobs=${a.jobs} />
      <${Et} ...${{panels:f,picked:s,onPick:r}} />
    <//>
  `}function $e(i,o){var u;let[s,r]=y(0),l=L(i,{type:"oversee",token:(u=J("host"))!=null?u:""},`${o} ${s}`);return at(()=>{if((l==null?void 0:l.type)!=="overview")return;let a=setTimeout(()=>r(s+1),l.jobs?Jt:le);return()=>clearTimeout(a)},[l]),l}function me({visitors:i}){return e`
    <table>
      <thead>
        <tr>
          ${["who","address","where"].map(o=>e`<th scope="col">${t(`host.${o}`)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${i.map(({name:o,address:s,table:r,connections:l})=>e`
            <tr>
              <th scope="row">
                <bdi>${o!=null?o:t("host.guest")}</bdi>${l>1&&` ×${l}`}
              </th>
              <td><bdi>${s}</bdi></td>
              <td>
                ${r?e`<a class="code player-link" href=${D(r,!0)} onClick=${T}>${r}</a>`:t("host.no_table")}
              </td>
            </tr>
          `)}
      </tbody>
    </table>
  `}var pe=600,ue=["in","resting"];function Kt({server:i,view:o,may:s,act:r}){let{code:l,rounds:u,final:a,played:n,status:d,draft:f}=o,m=n.length+1,c=d!=="finished"&&!s("end_table"),p=(h,C,ot)=>e`<button onClick=${()=>r(C,ot)}>${h}</button>`,g=(h,C)=>s(C)&&e`<${O}
      label=${t(h)}
      question=${t(`${h}.sure`)}
      onConfirm=${()=>r(C)}
    />`,v=rt(-1/0),b=(h,C)=>e`<button onClick=${({timeStamp:zt,detail:Yt})=>{Yt>0&&(v.current=zt),r("replan",{rounds:u,final:a,...C})}}>${t(h)}</button>`,$=h=>{h.detail&&h.timeStamp-v.current<pe&&h.stopPropagation()},[k,w]=y(o.name),[S,_]=y("");async function W(){let h=lt();(await r("share_event",{link:h})).type==="accepted"&&_(h)}let B=s("replan")&&e`<div class="actions">
      ${b("event.add_round",{rounds:u+1})}
      ${u>Math.max(n.length,1)&&b("event.drop_round",{rounds:u-1})}
      ${b(a?"event.drop_final":"event.add_final",{final:!a})}
    </div>`;return e`
    <section class="card" onClickCapture=${$}>
      <h2>${t("event.organiser")}</h2>
      ${c&&e`<button
          class="primary"
          disabled=${!s("start_round")}
          onClick=${()=>r("start_round",{round:m})}
        >
          ${m>u?t("event.start.final"):t("event.start",{round:m})}
        </button>`}
      ${c&&f.length===0&&e`<p class="quiet">${t("event.start.waiting")}</p>`}
      ${n.length>0&&B}
      <details>
        <summary>${t("event.more")}</summary>
        <div class="stack">
          ${n.length===0&&B}
          ${s("enter_bot")&&e`<div class="actions" role="group" aria-label=${t("event.add_bot")}>
              <span>${t("event.add_bot")}</span>
              ${i.levels.map(h=>p(E("level",h),"enter_bot",{level:h}))}
            </div>`}
          <${F} class="with-button" onSend=${()=>r("rename_event",{name:k})}>
            <label class="field"
              >${t("event.new.name")}<input value=${k} onInput=${P(w)} maxlength="60"
            /></label>
            <button disabled=${!k.trim()}>${t("menu.rename")}</button>
          <//>
          <div class="actions">
            ${n.length>0&&g("event.finish","finish_event")}${g("event.delete","delete_event")}
          </div>
          ${S?e`<${Pt}
                    label=${t("event.private_link")}
                    link=${K(i,`${R(l)}#organiser=${S}`)}
                  />
                  <p class="quiet">${t("event.share.about")}</p>`:e`<button onClick=${W}>${t("event.share")}</button>`}
        </div>
      </details>
    </section>
  `}function Ut({view:i,act:o,entrant:s}){let[r,l]=y(!1),{presence:u="in"}=i.entrants[s],a=$t(i.entrants[s]),n=d=>()=>(l(!1),o("set_presence",{entrant:s,presence:d}));return e`
    <${dt} glyph="menu" label=${t("event.set",{name:a})} onClick=${()=>l(!0)} />
    ${r&&e`<${U} title=${a} onClose=${()=>l(!1)}>
        <div class="actions">
          ${ue.map(d=>d!==u&&e`<button onClick=${n(d)}>${t(`event.set.${d}`)}</button>`)}
          ${u!=="left"&&e`<${O} label=${t("event.set.left")} question=${t("event.be.left.sure")} onConfirm=${n("left")} />`}
        </div>
        <p class="quiet">${t("event.set.about")}</p>
      <//>`}
  `}var de=20;function fe({client:i,state:{server:o},code:s}){var _,W,B;let[r,l]=y(!1),u=(W=(_=i.events.followed[s])==null?void 0:_.role.may)==null?void 0:W.includes("delete_event"),{view:a,role:n,refused:d}=(B=ft(i,s,r||u?1/0:de))!=null?B:{};if(!a||!n||!o)return e`<${x} title=${t("lobby.events")}>
      <section class="card">
        <p>${d?N(d):t("link.connecting")}</p>
        ${d&&e`<a class="button" href="./" onClick=${T}>${t("ending.lobby")}</a>`}
      </section>
    <//>`;let f=h=>{var C;return!!((C=n.may)!=null&&C.includes(h))},m={client:i,server:o,view:a,role:n,may:f,act:bt(i,s)},{played:c,draft:p,status:g}=a,[v,b]=[g==="finished",c.length-1],$=h=>e`<${Ut} ...${{...m,entrant:h}} />`,k=c.map((h,C)=>C).filter(h=>v||p.length>0||h<b),w=e`<section class="card">
    ${!v&&e`<${Ct} label=${t("event.invite")} link=${K(o,R(s))} />`}
    <div class="actions">
      <a class="button" href="${R(s)}&tv" target="_blank"
        ><${ut} name="screen" />${t("lobby.tv")}</a
      >
      ${c.length>0&&e`<${Z} href="events/${s}/standings.csv" name="iceflow-${s}.csv" label=${t("event.csv")} /><${Z} href="events/${s}/standings.json" name="iceflow-${s}.json" label=${t("event.json")} />`}
    </div>
  </section>`,S=g==="open"&&f("replan");return e`
    <${x} title=${a.name}>
      <section class="card event">
        <header>
          <h2>${ht(a)}</h2>
          <${St} ...${{client:i,view:a}} />
        </header>
        ${v?c.length>0&&e`<${xt} view=${a} />`:e`<p class="quiet">${gt(a)}</p>`}
        <${be} ...${m} />
      </section>
      ${f("delete_event")&&e`<${Kt} ...${m} />`} ${S&&w}
      ${a.order.length>0&&e`<section class="card">
          ${c.length>0&&e`<h2>${t("event.standings")}</h2>`}
          <${wt} view=${a} own=${n.entrant} tool=${f("arrange")&&$} />
          ${!!a.unlisted&&e`<button class="plain" onClick=${()=>l(!0)}>${t("event.show_all",{count:yt(a)})}</button>`}
          ${c.length>0&&e`<p class="quiet">${t("event.how")} ${a.final&&t("event.how.final")}</p>`}
        </section>`}
      ${p.flat().length>0&&(c.length>0||f("swap_seats"))&&e`<section class="card">
          <h2>${t("event.draft")}</h2>
          <${qt} ...${m} />
        </section>`}
      ${c.length>0&&e`<section class="card">
          ${!k.includes(b)&&e`<h2>${X(a,b)}</h2>
              <${tt} ...${m} index=${b} />`}
          ${k.reverse().map(h=>e`<details key=${h}>
                <summary>${X(a,h)}</summary>
                <${tt} ...${{...m,index:h}} />
              </details>`)}
        </section>`}
      ${!S&&w}
      ${!v&&!f("delete_event")&&e`<details class="card">
          <summary>${t("event.not_organiser")}</summary>
          <p>${t("event.not_organiser.about")}</p>
        </details>`}
    <//>
  `}function be({client:i,view:o,role:s,may:r,act:l}){var b;let{entrant:u,table:a}=s,[n,{me:d}]=[o.entrants[u!=null?u:-1],i.identity],f=$=>jt(i,o.code,$),m=$=>()=>l("set_presence",{entrant:u,presence:$}),c=n!=null&&n.presence?"in":"resting",p=o.played[o.played.length-1],g=!a&&o.status==="playing"&&p.final&&p.tables[0],v=n&&!n.final_place&&vt(o);return e`
    <p role="status">
      <strong>${kt(o,s)}</strong>
      ${v&&` ${t("event.your_place",{place:n.place,points:(b=n.points)!=null?b:0})}`}
    </p>
    ${o.tie&&e`<p class="quiet">${_t(o)}</p>`}
    ${g&&e`<a class="button primary" href=${D(g)} onClick=${T}>${t("event.watch_final")}</a>`}
    ${a&&e`<a class="button primary" href=${D(a)} onClick=${T}>${t("event.to_table")}</a>`}
    ${!n&&!g&&r("check_in")&&(d?e`<button class="primary" onClick=${()=>f("")}>
            ${t("event.check_in.as",{name:d.name})}
          </button>`:e`<${Y}
              name=${it()}
              action=${t("event.check_in")}
              primary
              needed
              onName=${f}
            />
            <${Tt} client=${i} />`)}
    ${n&&!g&&r("set_presence")&&e`<div class="actions">
        <button class=${n.presence?"primary":""} onClick=${m(c)}>
          ${t(`event.be.${c}`)}
        </button>
        ${n.presence!=="left"&&e`<${O} label=${t("event.be.left")} question=${t("event.be.left.sure")} onConfirm=${m("left")} />`}
      </div>`}
  `}export{Vt as EventList,fe as EventPage,te as History,ce as HostPage,ee as Leaderboard,ne as PlayerPage};
