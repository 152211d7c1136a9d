// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
import{$ as V,$a as dt,$b as Ln,A as ut,Aa as Zt,B as v,Ba as _e,C as Z,Ca as ks,Cb as Cn,D as H,Da as Zo,E as No,Ea as Bt,Eb as ur,F as gs,Fa as xe,Fb as As,G as Ro,Gb as ze,Ha as Mn,Hb as Ms,I as y,Ia as Yt,Ib as Qe,J as ys,Ja as q,Jb as Is,K as ot,Ka as Jo,Kb as Es,L as Ct,La as _s,Lb as Ps,M as Bo,Ma as xs,Mb as dr,N as P,Na as Je,Nb as Cs,O as yt,Oa as zo,Ob as Ae,P as Lt,Pa as In,Q as Yo,Qa as Te,Qb as hr,R as Do,Ra as rt,S as Wo,Sa as Qo,T as jo,Ta as Xo,Tb as pr,U as $e,Ua as Oe,Ub as fr,V as Ho,Va as bt,W as Go,Wa as N,Wb as gr,X as ve,Xa as tr,Xb as yr,Y as G,Ya as ie,Yb as wr,Z as Fo,Za as Ts,Zb as z,_ as M,_a as Se,_b as $r,a as et,aa as Uo,ab as Jt,ac as vr,b as st,ba as Ke,bb as Os,bc as br,c as ds,ca as F,cb as er,d as Io,da as ws,db as En,e as ye,ea as U,eb as sr,f as l,fa as Nt,fb as Ss,fc as kr,g as A,ga as qo,gb as nr,gc as _r,h,ha as $s,hb as or,i as Eo,ia as vs,j as we,ja as Ko,jb as K,k as nt,ka as bs,kb as Dt,l as hs,la as Rt,lb as rr,m as gt,ma as Ve,n as Po,na as be,nb as zt,o as E,oa as An,ob as kt,pa as Vo,pb as ar,q as ps,qa as X,qb as Qt,r as Co,ra as wt,rb as ir,s as qt,sa as Vt,sb as cr,t as Kt,ta as x,tb as _t,u as fs,ua as ke,ub as lr,v as Lo,va as J,vb as mr,w as Et,wa as $t,wb as ht,x as Pt,xa as vt,xb as Ot,ya as Ze,yb as Pn,z as n}from"./chunk.js";var ac=5e3,Xe=new Map,Nn=new AbortController,Ls=()=>`turn.${P()?.id}.`;function xr(){let e=()=>{for(let t of ds(Ls()))Rs(t)?.catch(()=>{})};e(),ye(()=>{Nn.abort(),Nn=new AbortController,Xe.clear(),e()})}function Tr(e,t){return st(Ls()+e,{key:Bo(),turn:t,at:Date.now()}),Rs(e)}var Or=e=>et(Rn(e)),Ns=e=>st(Rn(e),null),Rn=e=>`lost-turn.${P()?.id}.${e}`;function Rs(e){let t=et(Ls()+e);if(t)return Xe.has(t.key)||Xe.set(t.key,ic(e,t)),Xe.get(t.key)}async function ic(e,{key:t,turn:s,at:o=0}){let[r,a]=[Ls()+e,Rn(e)],i=()=>et(r)?.key===t&&st(r,null),c=()=>y("POST /v1/games/{game_id}/turns",{game_id:e},s,t);try{let m=await ot(c,Nn.signal,lc);return i(),G.refresh(),m}catch(m){if(!(m instanceof H))throw m;if(i(),o<performance.timeOrigin||Date.now()-o>ac){let u=cc(m);st(a,u),V(u,`/games/${e}`)}throw m}finally{Xe.delete(t)}}var cc=({status:e,message:t})=>e===409?n("A turn that you made while offline was not played. The game had moved on when it arrived."):n("A turn that you made while offline was not played. {why}",{why:t}),lc=e=>No(e)&&e.status!==500;var Sr=()=>"serviceWorker"in navigator&&"PushManager"in window,Bs=()=>et(`push.${P()?.id}`);async function Ar(){let e=o=>new H({status:403,detail:o});if(await Notification.requestPermission()!=="granted")throw e(n("Notifications are blocked. Allow them in the browser's settings for this site."));let{id:t,active:s}=await Mr().catch(o=>{throw o instanceof H?o:e(n("This browser's push service did not answer."))});s||await Ir(t,{active:!0})}async function Ys(){Bs()&&Notification.permission==="granted"&&await Mr()}async function Mr(){let{vapid_public_key:e}=await Nt(),{pushManager:t}=await navigator.serviceWorker.ready,s=await t.getSubscription();s&&mc(s)!==e&&await s.unsubscribe();let r=(await t.subscribe({userVisibleOnly:!0,applicationServerKey:e})).toJSON(),a=await y("POST /v1/me/channels",{},{kind:"web_push",subscription:r}),i=await uc(Bs(),a);return st(`push.${P()?.id}`,i.id),i}function mc({options:e}){let t=new Uint8Array(e.applicationServerKey??new ArrayBuffer(0));return btoa(String.fromCharCode(...t)).replaceAll("+","-").replaceAll("/","_").replaceAll("=","")}async function uc(e,t){if(!e||e===t.id)return t;let s=(await F("GET /v1/me/channels",{})).find(({id:a})=>a===e);if(!s)return t;let o=!!s.last_error,r=await Ir(t.id,{types:s.types,active:s.active||o});return await y("DELETE /v1/me/channels/{channel_id}",{channel_id:e}),r}var Ir=(e,t)=>y("PATCH /v1/me/channels/{channel_id}",{channel_id:e},t);var R=(e,t)=>Math.hypot(e.x-t.x,e.y-t.y),S=({from:e,to:t},s=.5)=>({x:e.x+s*(t.x-e.x),y:e.y+s*(t.y-e.y)}),W=(e,t,s)=>Math.max(t,Math.min(s,e));function Er(e,t){let{from:s,to:o}=t,r=(e.x-s.x)*(o.x-s.x)+(e.y-s.y)*(o.y-s.y);return R(e,S(t,W(r/(R(s,o)**2||1),.2,.8)))}function Wt(e,t){let[s,o]=[void 0,1/0];for(let r of e){let a=t(r);a<o&&([s,o]=[r,a])}return s}function Xt(e,t){let[s,o]=[e.map(({x:i})=>i),e.map(({y:i})=>i)],[r,a]=[Math.min(...s)-t,Math.min(...o)-t];return{x:r,y:a,width:Math.max(...s)+t-r,height:Math.max(...o)+t-a}}var pt=e=>e.map(({from:t,to:s})=>`M${B(t)}L${B(s)}`).join(""),Bn=e=>`M${e.map(B).join("L")}`,B=({x:e,y:t})=>`${e.toFixed(1)} ${t.toFixed(1)}`,St=(e,t)=>Math.atan2(t.y-e.y,t.x-e.x)*180/Math.PI,jt=({x:e,y:t},s,o)=>({x:e-s/2,y:t-o/2,width:s,height:o}),te=(e,t)=>t.filter(({x:s,y:o,width:r,height:a})=>e.x<s+r&&s<e.x+e.width&&e.y<o+a&&o<e.y+e.height).length;function ce(e,t){let[s,o]=[e.x+e.width/2,e.y+e.height/2],r=0;for(let{from:a,to:i,width:c}of t){let[m,u]=[(e.width+c)/2,(e.height+c)/2],[d,p]=[i.x-a.x,i.y-a.y];if(Math.abs(a.x+d/2-s)>m+Math.abs(d)/2||Math.abs(a.y+p/2-o)>u+Math.abs(p)/2)continue;Math.abs((s-a.x)*p-(o-a.y)*d)<=m*Math.abs(p)+u*Math.abs(d)&&r++}return r}var Ht=(e,t)=>e.map(({from:s,to:o})=>({from:s,to:o,width:t})),le=e=>({from:e,to:e}),Ds=(e,{x:t,y:s,width:o,height:r})=>t>=e.x&&s>=e.y&&t+o<=e.x+e.width&&s+r<=e.y+e.height,ts=(e,t,s=0)=>({...t,x:W(t.x,e.x+s,e.x+e.width-t.width-s),y:W(t.y,e.y+s,e.y+e.height-t.height-s)});var dc={transamerica:["usa","europe"],"first-journey":["usa","europe"]},Yn=new Map;async function Ws({title:e,key:t}){let s=`${e}-${t}`;if(!dc[e]?.includes(t)||Yn.has(s))return;let o=await vs(`scenery/${s}.json`);o&&Yn.set(s,o)}function Pr({map:e,ground:t}){let s=Yn.get(`${e.title}-${e.key}`);return s?A`<g transform="scale(${t.unit.x} ${t.unit.y})">
    <path class="shallows" d=${s.land} />
    <path class="land" d=${s.land} />
    <path class="borders" d=${s.borders} />
  </g>`:hc(t.links)}function hc(e){let t=e.map(({from:o,to:r})=>R(o,r)).sort((o,r)=>o-r),s=Math.max(.9*t[t.length>>1],60);return A`
    <path class="island-shallows" d=${pt(e)} stroke-width=${s+16} />
    <path class="island" d=${pt(e)} stroke-width=${s} />
  `}var Dn=()=>et("theme")??"auto";function Cr(e){st("theme",e),Wn()}function Wn(){document.documentElement.dataset.theme=Dn()}var js=()=>matchMedia("(prefers-reduced-motion: reduce)").matches;var Lr=3,Hs=class{#t=null;bounds={x:0,y:0,width:1,height:1};width=1;height=1;footroom=0;get whole(){let{x:t,y:s,width:o,height:r}=this.bounds,a=Math.max(1,this.height-this.footroom),i=Math.min(this.width/o,a/r,Lr/2);return{x:t+o/2,y:s+(r+this.footroom/i)/2,scale:i}}get isZoomed(){return this.#t!==null}get shot(){return this.#t?this.#e(this.#t):this.whole}set shot(t){this.#t=t.scale>1.01*this.whole.scale?this.#e(t):null}toScreen(t,{x:s,y:o,scale:r}=this.shot){return{x:(t.x-s)*r+this.width/2,y:(t.y-o)*r+this.height/2}}toBoard(t){let{x:s,y:o,scale:r}=this.shot;return{x:(t.x-this.width/2)/r+s,y:(t.y-this.height/2)/r+o}}moved(t,s,o){let{x:r,y:a}=this.toBoard(t),i=W(o,this.whole.scale,Lr);return{x:r-(s.x-this.width/2)/i,y:a-(s.y-this.height/2)/i,scale:i}}framing(t,s){let{x:o,y:r,width:a,height:i}=Xt(t,70),c=Math.min(s,this.width/a,this.height/i);return{x:o+a/2,y:r+i/2,scale:c}}#e({x:t,y:s,scale:o}){let r=this.whole,a=Math.min(60,400*Math.max(0,o/r.scale-1)),i=Math.max(0,this.bounds.width/2-(this.width/2-a)/o),c=Math.max(0,this.bounds.height/2-(this.height/2-a)/o);return{x:W(t,r.x-i,r.x+i),y:W(s,r.y-c,r.y+c),scale:o}}};var Nr={ArrowLeft:{x:-1,y:0},ArrowRight:{x:1,y:0},ArrowUp:{x:0,y:-1},ArrowDown:{x:0,y:1}},Rr={PageDown:1,n:1,PageUp:-1,p:-1},Br=(e,t)=>Wt(e,s=>R(S(s),t));function Yr(e,t,s){if(e in Rr)return s.at((s.indexOf(t)+Rr[e])%s.length);if(!(e in Nr))return;let[o,r]=[Nr[e],S(t)];return Wt(s,i=>{let{x:c,y:m}=S(i),u=(c-r.x)*o.x+(m-r.y)*o.y,d=Math.abs((c-r.x)*o.y-(m-r.y)*o.x);return u>1?u+2*d:1/0})??t}var pc=8;function Dr(e,t){let s=new Map,o=!1;function r({clientX:a,clientY:i}){let{left:c,top:m}=e.getBoundingClientRect();return{x:a-c,y:i-m}}e.addEventListener("pointerdown",a=>{a.button||a.target.closest("button")||(e.setPointerCapture(a.pointerId),s.set(a.pointerId,r(a)),o=s.size>1)}),e.addEventListener("pointermove",a=>{let[i,c]=[s.get(a.pointerId),r(a)];if(!i||!(o||=R(i,c)>pc))return;let m=[...s].find(([d])=>d!==a.pointerId)?.[1];if(s.set(a.pointerId,c),!m)return t.move(i,c,1);let u=R(m,c)/(R(m,i)||1);t.move(S({from:i,to:m}),S({from:c,to:m}),u)}),e.addEventListener("pointerup",a=>{s.delete(a.pointerId)&&!o&&t.tap(r(a),a.pointerType==="touch")}),e.addEventListener("pointercancel",({pointerId:a})=>s.delete(a)),e.addEventListener("touchmove",a=>a.preventDefault(),{passive:!1}),e.addEventListener("wheel",a=>{a.preventDefault();let i=a.deltaY*(a.deltaMode?30:1)*(a.ctrlKey?.01:.002);t.move(r(a),r(a),Math.exp(-Math.max(-.4,Math.min(.4,i))))},{passive:!1})}var fc=Array.from({length:16},(e,t)=>{let s=t*Math.PI/8;return{right:Math.sin(s),below:-Math.cos(s),cost:t%4?1.5:0}}),gc={plain:[0,3],wanted:[0,6,14,24,36,50,66,84,104,128]},yc=e=>.3*e+.04*e**2,Wr=1e3,wc=.3,jr=document.createElement("canvas").getContext("2d");function Hr(e,t,s){let{names:o,ground:r,cityRadius:a,keepClear:i,betterClear:c,openings:m=[]}=e,{scale:u}=t.shot,d=_=>jn(_,a,u),p=({x:_,y:D})=>({x:_*u,y:D*u}),[f,w,$]=[i,c,m].map(_=>_.map(({from:D,to:C,width:It})=>({from:p(D),to:p(C),width:It*u}))),g=o.map(_=>jt(p(_.at),1.5*d(_),1.5*d(_))),{width:T,height:O}=r.bounds,Y=jt(p(t.whole),Math.max(T*u,t.width),Math.max(O*u,t.height)),k=t.toScreen({x:0,y:0}),I={x:-k.x,y:-k.y,width:t.width,height:t.height},j=[],b=[{...s,x:s.x-k.x,y:s.y-k.y}],L=_=>2*te(_,b)+te(_,g)+ce(_,f);for(let _ of o.toSorted((D,C)=>+C.wanted-+D.wanted)){if(!_.wanted&&u<wc)continue;let D=W(14*u,_.wanted?11:r.leastNameSize,15),C=_.wanted&&Ds(I,jt(p(_.at),0,0)),It=$c(_,p(_.at),d(_),D).map(Q=>({...Q,box:ts(C?I:Y,Q.box,2)})),mt=Wt(It,({box:Q,cost:ae})=>ae+Wr*L(Q)+(_.wanted?12:4)*ce(Q,w)+(_.wanted?12:Wr)*ce(Q,$));!mt||!_.wanted&&L(mt.box)+ce(mt.box,$)||(j.push({name:_,box:mt.box,size:D}),b.push(mt.box))}return j}var jn=({wanted:e},t,s)=>e?Math.max(1.4*t*s,8):t*s;function $c({text:e,wanted:t},s,o,r){jr.font=`700 ${r}px Figtree, sans-serif`;let a=t?3.5:1,[i,c]=[jr.measureText(e).width+2*a,r+a];return gc[t?"wanted":"plain"].flatMap(m=>fc.map(({right:u,below:d,cost:p})=>{let f=o+1.5+m,w=s.x+u*f+W(1.5*u,-1,1)*i/2,$=s.y+d*f+W(3*d,-1,1)*c/2;return{box:jt({x:w,y:$},i,c),cost:p+yc(m)}}))}var vc=12;function Fr(e,t,s,o){let{width:r,height:a}=t,i=t.toScreen({x:0,y:0}),c={x:0,y:0,width:r,height:a},m=e.map(({name:g,box:T,size:O})=>{let Y={...T,x:T.x+i.x,y:T.y+i.y};return{name:g,size:O,box:Y,city:t.toScreen(g.at)}}),u=m.filter(({name:g})=>g.wanted),d=u.filter(({city:g})=>Ds(c,jt(g,0,0))),p=u.filter(g=>!d.includes(g)),f=[o];for(let g of d)f.push(g.box=ts(c,g.box,2));for(let g of p){let T=g.box=ts(c,g.box,vc),O=Math.sign(a/2-T.y)||1;for(;te(T,f);)T.y+=O*(T.height+2);f.push(T)}let w=u.map(({box:g})=>g);return[m.filter(({name:g,box:T})=>!g.wanted&&!te(T,w)).map(g=>A`<g class="name">${Ur(g)}</g>`),d.map(g=>A`<g class="name wanted ${g.name.kind}">${bc(g,jn(g.name,s,t.shot.scale))}${Gr(g)}</g>`),p.map(g=>A`<g class="name wanted away ${g.name.kind}">${kc(g)}${Gr(g)}</g>`)]}var Ur=({name:e,box:t,size:s})=>A`<text x=${t.x+t.width/2} y=${t.y+t.height/2} font-size=${s}>${e.text}</text>`;function Gr(e){let{x:t,y:s,width:o,height:r}=e.box;return A`<rect x=${t} y=${s} width=${o} height=${r} rx="4" />${Ur(e)}`}var qr=({box:e,city:t})=>({x:W(t.x,e.x,e.x+e.width),y:W(t.y,e.y,e.y+e.height)});function bc(e,t){let s={from:e.city,to:qr(e)},o=S(s,Math.min(1,t/R(s.from,s.to)));return A`<path class="leader" d=${pt([{...s,from:o}])} />`}function kc(e){let t=qr(e),s=`translate(${B(t)}) rotate(${St(t,e.city)})`;return A`<path d="M-3 -6L10 0L-3 6Z" transform=${s} />`}var Me=(e,t,s)=>A`
  <g class="tag ${s}" transform="translate(${B(e)})">
    <g><rect x="-7.5" y="-7.5" width="15" height="15" rx=${s.includes("costly")?2:7.5} /><text>${t}</text></g>
  </g>
`;function Ie(e,{x:t,y:s},o){let r=`animation-delay: ${e}ms; transform-origin: ${t}px ${s}px`;return A`<g class="arriving" .style=${r}>${o}</g>`}var Gs=(e,t)=>A`
  <path class="verdict-mark better" d=${pt(t)} />
  <path class="verdict-mark played" d=${pt(e)} />
`,Fs=(e,t)=>[...e.slice(-1).map(s=>({at:S(s),text:n("Played"),wanted:!0,kind:"played"})),...t.slice(-1).map(s=>({at:S(s),text:n("Better"),wanted:!0,kind:"better"}))],Kr=e=>A`
  <g class="beacon" transform="translate(${B(e)})"><g><circle r="13" /><circle r="13" /></g></g>
`;var Hn=40,Ee=1.6,Vr=[{isRight:!0,isLow:!0},{isRight:!1,isLow:!0},{isRight:!0,isLow:!1},{isRight:!1,isLow:!1}];function Zr(e,{links:t,reach:s}){for(let o of[0,.25,.5,.75,1]){e.footroom=o*Hn;let{whole:r}=e,a=t.map(({from:c,to:m})=>({from:e.toScreen(c,r),to:e.toScreen(m,r),width:2*s*r.scale})),i=Vr.find(c=>!ce(Gn(c,e,1),a));if(i)return i}return Vr[0]}function Gn({isRight:e,isLow:t},s,o=s.isZoomed?3:1){let[r,a]=[o*Hn,Hn];return{x:e?s.width-r:0,y:t?s.height-a:0,width:r,height:a}}var Jr=({isRight:e,isLow:t},s,o)=>l`
  <div class="zoom ${e?"right":"left"} ${t?"low":"high"}">
    ${J("plus",n("Zoom in"),()=>o(Ee),{repeats:!0})}
    ${s?[J("minus",n("Zoom out"),()=>o(1/Ee),{repeats:!0}),J("maximize",n("Show the whole board"),()=>o(0))]:h}
  </div>
`;var Fn=24,_c=16,xc=220,zr=["Enter"," "],Qr={"+":Ee,"=":Ee,"-":1/Ee,0:0},Pe=e=>l`<game-board class="board" .scene=${e}></game-board>`,Gt=e=>document.querySelector("game-board")?.lookAt(e),Un=class extends HTMLElement{#t=new Hs;#e=null;#s=null;#n={key:"",placed:[]};#o=0;#r=null;#i="";#a=!0;#u=new ResizeObserver(([{contentRect:t}])=>{Object.assign(this.#t,{width:t.width||1,height:t.height||1}),this.#r=null,this.#a||=!!this.#e.focus?.length,this.#c()});constructor(){super(),Dr(this,{move:(t,s,o)=>{cancelAnimationFrame(this.#o),this.#t.shot=this.#t.moved(t,s,this.#t.shot.scale*o),this.#c()},tap:(t,s)=>this.#h(t,s)})}#l=()=>{this.#n.key="",this.#c()};connectedCallback(){this.#u.observe(this),document.fonts.addEventListener("loadingdone",this.#l)}disconnectedCallback(){document.fonts.removeEventListener("loadingdone",this.#l),this.#u.disconnect()}set scene(t){(this.#e?.ground!==t.ground||this.#e.chapter!==t.chapter)&&(cancelAnimationFrame(this.#o),this.#a=!0,this.#r=null),this.#t.bounds=t.ground.bounds,this.#e=t;let{names:s,keepClear:o,betterClear:r,openings:a}=t;this.#i=JSON.stringify([s,o,r,a]),this.#c()}lookAt(t){let s=this.#t,o=({x:r,y:a})=>Math.min(r,a,s.width-r,s.height-a)>Fn;!s.isZoomed||t.every(r=>o(s.toScreen(r)))||this.#y(s.framing(t,s.shot.scale))}#d(){let[{focus:t=[],ground:s},o]=[this.#e,this.#t],r=t.length?o.framing(t,.75*s.fingerScale):o.whole;o.shot=r.scale>1.25*o.whole.scale?r:o.whole,this.#a=o.width===1}#c(){let[t,s]=[this.#e,this.#t],o=this.#r??=Zr(s,t.ground);this.#a&&this.#d();let{scale:r}=s.shot,[a,i]=[s.toScreen({x:0,y:0}),Gn(o,s)],c=[a.x,a.y].map(w=>Math.round(w/_c)),m=[r,c,s.width,s.height,this.#i].join();m!==this.#n.key&&(this.#n={key:m,placed:Hr(t,s,i)});let u=this.#m(),d=`translate(${B(a)}) scale(${r})`,p=u?n("Move with the arrow keys, and choose with Enter."):"";this.style.setProperty("--pixel",(1/r).toFixed(1));let f=l`
      ${Jr(o,s.isZoomed,w=>this.#w(w))}
      <svg
        class="view"
        tabindex="0"
        role=${u?"listbox":"img"}
        aria-label="${t.description} ${p}"
        aria-multiselectable=${u?"true":h}
        aria-activedescendant=${u?`target-${u.id}`:h}
        @keydown=${w=>this.#f(w)}
      >
        <g transform=${d} aria-hidden="true">
          ${we([t.ground],()=>Pr(t))} ${we([t],()=>t.drawing)}
        </g>
        <g aria-hidden="true">
          ${Fr(this.#n.placed,s,t.cityRadius,i)}
        </g>
        <g transform=${d} role="none">
          ${we([t],()=>this.#p())}
          <g aria-hidden="true">${t.beacon?Kr(t.beacon):null}</g>
          ${u?A`<path class="cursor" aria-hidden="true" d=${pt([u])} />`:null}
        </g>
      </svg>
    `;Eo(f,this)}#p(){return gt(this.#e.targets,({id:t})=>t,t=>A`<circle
        class="target" role="option" id="target-${t.id}"
        aria-label=${t.label} aria-selected=${t.chosen}
        cx=${S(t).x} cy=${S(t).y} r="9"
        @click=${({detail:s})=>s||this.#g(t)}
      />`)}#m(){let{targets:t,names:s}=this.#e,o=s.find(({wanted:r})=>r)?.at??this.#t.shot;return Br(t,this.#s??o)}#h(t,s){let[o,{targets:r,ground:a,beacon:i}]=[this.#t,this.#e],[c,{scale:m}]=[o.toBoard(t),o.shot],u=Math.max(Fn/m,16),d=Wt(r,p=>{let f=Er(c,p);return f<u?f:1/0});this.#g(d,d?void 0:this.#$(t)),s&&d&&!i&&m<.75*a.fingerScale&&this.#y(o.moved(t,t,a.fingerScale))}#f(t){if(t.ctrlKey||t.metaKey||t.altKey||t.repeat&&zr.includes(t.key))return;let s=this.#m(),o=s&&Yr(t.key,s,this.#e.targets);if(o)this.#s=S(o),this.#c(),this.lookAt([this.#s]);else if(s&&zr.includes(t.key))this.#g(s);else if(t.key in Qr)this.#w(Qr[t.key]);else return;t.preventDefault()}#$(t){let s=this.#t.toScreen({x:0,y:0}),o=jt({x:t.x-s.x,y:t.y-s.y},1,1),r=({name:a,box:i})=>te(o,[i])||R(t,this.#t.toScreen(a.at))<Fn;return this.#n.placed.find(a=>a.name.wanted&&r(a))?.name.at}#g(t,s){t&&(this.#s=S(t)),this.#e.choose?.(t?.id??null,s),E()}#w(t){let s=this.#t,o={x:s.width/2,y:s.height/2},r=this.#s&&!s.isZoomed?s.toScreen(this.#s):o;this.#y(s.moved(r,o,s.shot.scale*t))}#y(t){let[s,o]=[this.#t.shot,performance.now()],r=()=>{let a=js()?1:(performance.now()-o)/xc,i=1-(1-Math.min(1,a))**2,c=s.scale+i*(t.scale-s.scale);this.#t.shot={...S({from:s,to:t},i),scale:c},this.#c(),i<1&&(this.#o=requestAnimationFrame(r))};cancelAnimationFrame(this.#o),r()}};customElements.define("game-board",Un);var qn=(e,t)=>l`<div class="shelf">
    ${e.map(s=>Tc(s,!t.some(o=>o.title===s.key)))}
  </div>`;function Tc(e,t){let{key:s,name:o,description:r}=e,a=l`<a class="button ${t?"primary":""}" href="/learn/${s}"
    >${n("Learn to play")}</a
  >`,i=x(n("Play a bot"),()=>es(e),{kind:t?"":"primary",label:n("Play a bot at {title}",{title:Zt(e)})});return l`
    <section class="card title-card" aria-label=${o}>
      ${xe(s,"banner")}
      <h2>${o}</h2>
      <p>${r}</p>
      <div class="ways-in">
        ${a} ${i}
        <a class="button quiet" href="/new?title=${s}">${n("Play friends")}</a>
        <a class="button quiet" href="/rules/${s}">${n("Rules")}</a>
      </div>
    </section>
  `}async function es({key:e},t="normal"){await Lt();let o=await y("POST /v1/games",{},{title:e,seats:[{kind:"me"},{kind:"bot",level:t}],visibility:"private"});await X(`/games/${o.id}`)}var Ce=(e,t,s,o,r)=>l`
  <header class="table-bar">
    <a class="button quiet square" href=${e} aria-label=${t}>${M("arrow-left")}</a>
    <h1>${s} <small>${o}</small></h1>
    ${r}
  </header>
`;var Le=(e,t,s,o)=>l`
  <ul class="players of-${e.seats.length}" aria-label=${n("Players")}>
    ${e.seats.map(r=>{let a=s.includes(r.seat);return l`
        <li
          class="seat-${r.seat} ${a?"awaited":""} ${r.seat===e.you?"me":""}"
        >
          ${bt(r.seat)}
          <span class="who">
            <bdi>${Ts(N(e,r.seat,{hasBadge:!0}))}</bdi>
            ${a?l`<span class="unseen">${n("to play")}</span>`:h}
            ${Oc(r)}
          </span>
          <span class="figures">${o.figures(e,t,r.seat)}</span>
        </li>
      `})}
  </ul>
`;function Oc(e){return ie(e)?l`${M("flag")}<span class="unseen">${ie(e)}</span>`:Os(e)?l`${M("tree-palm")}<span class="unseen">${n("on vacation")}</span>`:h}var Sc={clocks_paused:n("The organiser paused the clocks."),clocks_resumed:n("The organiser resumed the clocks."),game_ended:n("The organiser ended the game."),player_forfeited:n("The organiser ruled that a player forfeits."),player_substituted:n("The organiser brought in a substitute."),result_corrected:n("The organiser corrected the result."),table_reseated:n("The organiser dealt the table again."),time_added:n("The organiser added time.")},ee=(e,t)=>n("{ruling} Reason: {reason}",{ruling:Sc[e]??n("The organiser made a ruling."),reason:t});function Us(e,t,s,o){let r=[],a;for(let i of t){let{seq:c,seat:m,version:u}=i;if(i.type==="turns_taken_back")for(let f of r)f.isUndone||=f.isTurn&&f.events[0].version>i.data.to_version;let d=Mc(i,e),p=d?Xr(N(e,m??0),d):Ic(i,e)??s.milestone(o,i,e);p?r.push({seq:c,seat:d?m:null,text:p,events:[i]}):a?.seat===m&&a.events[0].version===u?a.events.push(i):m!==null&&r.push(a={seq:c,seat:m,text:"",events:[i],isTurn:!0})}for(let i of r.filter(({isTurn:c})=>c)){let c=s.deeds(o,i.events);c.length&&(i.text=Xr(Ac(e,i.events[0]),q(c)))}return r.filter(({text:i})=>i)}var Kn=e=>e.by==="player"&&!e.planned,Xr=(e,t)=>ut("a line of the log, which may be written as a label and a note","{who} {deed}.",{who:e,deed:t});function Ac(e,{seat:t,by:s,planned:o}){let r=N(e,t??0);if(o)return n("Your plan");let{username:a,status:i}=e.seats[t??0];return s==="timeout"||s==="bot"&&a&&i!=="playing"?t===e.you?n("A bot, playing for you,"):n("A bot, playing for {name},",{name:r}):r}function Mc(e,t){let s=t.time_outs_to_forfeit;switch(e.type){case"timed_out":return n("ran out of time ({count} of {limit})",{count:e.data.time_outs,limit:s});case"resigned":return n("resigned");case"forfeited":return sr(t,e.seat??0)?n("forfeited on time"):n("forfeited by a ruling");case"seat_moved":return t.ladder_id||t.tournament_id?n("took over the seat"):void 0;case"cancel_offered":return n("offered to cancel the game");case"cancel_withdrawn":return n("withdrew the offer to cancel");case"cancel_declined":return n("declined to cancel the game");case"take_back_asked":return n("asked to take a turn back");case"take_back_agreed":return n("agreed to the take-back");case"take_back_withdrawn":return n("withdrew the take-back");case"take_back_declined":return n("declined the take-back");case"turns_taken_back":return n("took a turn back");default:return}}function Ic(e,t){switch(e.type){case"game_started":return n("The game began.");case"game_restored":return n("The server was restored from a backup.");case"cancel_lapsed":return n("The offer to cancel lapsed.");case"take_back_lapsed":return n("The take-back lapsed.");case"organiser_ruled":return ee(e.data.ruling,e.data.reason);case"game_unsealed":return n("The round has ended, so the game is open to all.");case"game_annulled":return n("The result was annulled.");case"game_finished":return n("The game is over. {outcome}.",{outcome:Ss({...t,correction:null})});case"game_cancelled":return n("The game was cancelled.");default:return}}var Ec=900,Pc=38,Cc=3e3,Ne=class{#t=new Map;#e={key:"",story:[]};constructor(t,s,o){this.shown=t,this.client=s,this.map=o}get story(){let{game:t,events:s}=this.shown,o=`${s.length} ${t.last_event_seq}`;if(o!==this.#e.key){let r=s.filter(({seq:a})=>a<=t.last_event_seq);this.#e={key:o,story:Us(t,r,this.client,this.map)}}return this.#e.story}get lines(){let{mySeat:t,events:s}=this.shown,o=this.story.filter(({isUndone:c})=>!c);if(!t)return o.slice(Math.max(0,o.findLastIndex(({isTurn:c})=>c)));let r=c=>c.isTurn&&c.seat===t.seat&&Kn(c.events[0]),a=s.findLast(c=>c.seq===t.last_turn_seq&&Kn(c)),i=Math.max(a?.seq??0,o.findLast(r)?.seq??0);return o.filter(({seq:c})=>c>i)}get news(){let{lines:t}=this;return this.#s(t),t.flatMap(({seq:s,events:o})=>o.map(r=>({event:r,delay:this.#t.get(s)?.delay??0})))}view(t){let{lines:s}=this;this.#s(s);let o=s.filter(({seq:a})=>(this.#t.get(a)?.at??0)<=performance.now()),r=o.at(-1)??this.story.findLast(a=>!a.isUndone&&!s.includes(a));return l`
      <button class="ticker" ?disabled=${!t} @click=${t}>
        <span class="unseen">${n("The latest move:")}</span>
        ${r?nt(r.seq,l`<span class="line ${r.text.length>Pc?"long":""}">
                  ${r.seat===null?h:bt(r.seat)}<span>${r.text}</span>
                </span>`):h}
        ${t&&o.length>1?l`<small>${v("+{count} more","+{count} more",o.length-1)}</small>`:h}
      </button>
      <p class="unseen" role="status" aria-atomic="false">
        ${s.map(({text:a})=>l`<span>${a} </span>`)}
      </p>
    `}#s(t){let s=t.filter(({seq:i})=>!this.#t.has(i)),o=js()?0:Math.min(Ec,Cc/t.length),r=performance.now(),a=Math.max(r-o,...t.map(({seq:i})=>this.#t.get(i)?.at??-1/0));for(let{seq:i}of s)a+=o,this.#t.set(i,{at:a,delay:Math.round(a-r)}),a>r&&setTimeout(E,a-r+1)}};var qs={red:"M0-5L5 0L0 5L-5 0Z",yellow:"M0-5.2L1.5-1.8L5.2-1.5L2.4 1L3.2 4.6L0 2.7L-3.2 4.6L-2.4 1L-5.2-1.5L-1.5-1.8Z",green:"M0-4.5L4.8 3.8H-4.8Z",blue:"M0-4A4 4 0 1 0 0 4A4 4 0 1 0 0-4Z",black:"M-1.5-4.5H1.5V-1.5H4.5V1.5H1.5V4.5H-1.5V1.5H-4.5V-1.5H-1.5Z",white:"M-3.5-3.5H3.5V3.5H-3.5Z",locomotive:""},Lc="M3 5.5Q3 3 6 3H26Q29 3 29 5.5V17H31V19H1V17H3Z",Nc="M2 2H14V4H13V8H22L21 3H27L26 8Q29 9 29 13V16L31.5 20H3V4H2ZM5.5 5.5V10H10.5V5.5Z",Rc="M9 17a3 3 0 1 0 .01 0ZM23 17a3 3 0 1 0 .01 0Z",ta={red:e=>v("{count} red","{count} red",e),yellow:e=>v("{count} yellow","{count} yellow",e),green:e=>v("{count} green","{count} green",e),blue:e=>v("{count} blue","{count} blue",e),black:e=>v("{count} black","{count} black",e),white:e=>v("{count} white","{count} white",e),grey:e=>v("{count} of any colour","{count} of any one colour",e),locomotive:e=>v("{count} locomotive","{count} locomotives",e)},Ks={red:n("red route"),yellow:n("yellow route"),green:n("green route"),blue:n("blue route"),black:n("black route"),white:n("white route"),grey:n("grey route")},at=({options:e},t)=>t.grey&&e.title==="first-journey"&&e.grey_routes?"grey":t.colour,ea=e=>Object.keys(ta).filter(t=>e[t]),At=e=>q(ea(e).map(t=>ta[t](e[t]))),Vs=e=>Object.fromEntries(e.map(t=>[t,e.filter(s=>s===t).length])),Vn=(e,t={})=>gt(ea(e),s=>`${s} ${e[s]}`,s=>l`
      <span
        class="train-card hue-${s} ${e[s]>1?"pile":""} ${t[s]?"drawn":""}"
      >
        <b>${e[s]}</b>
        <svg viewBox="0 0 32 24" aria-hidden="true">
          <path class="body" d=${s==="locomotive"?Nc:Lc} />
          <path class="wheels" d=${Rc} />
          <path class="shape" transform="translate(16 10.5) scale(1.1)" d=${qs[s]} />
        </svg>
        ${t[s]?l`<small>+${t[s]}</small>`:h}
      </span>
    `);function Zs(e,t){let s=At(e);return l`
    <div
      class="hand"
      role="img"
      aria-label=${s?n("Cards: {cards}",{cards:s}):n("No cards")}
    >
      ${s?Vn(e,t):l`<small>${n("No cards")}</small>`}
    </div>
  `}var Js=(e,t)=>l`
  <span class="pips hue-${e}">
    ${Array.from({length:t},()=>l`<svg viewBox="-7 -6 14 12"><path d=${qs[e]??""} /></svg>`)}
  </span>
`;var Bc=330,Yc=.66;function zs(e,t,s){let o=new WeakMap;return r=>{let{box:a,layouts:i}=o.get(r)??{box:Xt(t(r),0),layouts:new Map};o.set(r,{box:a,layouts:i});let[c,m]=innerHeight>innerWidth?[(innerHeight-Bc)/innerWidth,e.upright]:[innerHeight/(Yc*innerWidth),e.wide],u=Math.round(10*W(c*a.width/a.height||1,1,m))/10;return i.has(u)||i.set(u,s(r,u)),i.get(u)}}var Re=13,Ft=14,sa=Ft/2+.75,Dc=150,Wc=52,Zn=class{constructor(t,s){let o=Dc/jc(t),r={x:o,y:o*s};this.map=t,this.cities=t.cities.map(c=>({...c,at:{x:c.x*r.x,y:c.y*r.y}})),this.cityById=ss(this.cities),this.ticketById=ss(t.tickets);let a=t.routes.filter(({id:c,twin:m})=>!m||c<m),i=ss(t.routes);this.tracks=a.flatMap(c=>{let m=c.between.map($=>this.cityById[$]),u={from:m[0].at,to:m[1].at},[d,p]=m.map($=>this.#t(c,$,a)),f=Math.max(0,1-d-p-Wc*c.length/R(u.from,u.to)),w={from:S(u,d+f/2),to:S(u,1-p-f/2)};return(c.twin?[c,i[c.twin]]:[c]).map(($,g)=>{let{from:T,to:O}=Hc(w,c.twin?2*g-1:0);return{...$,name:this.nameOf($),from:T,to:O,course:[u.from,T,O,u.to]}})}),this.trackById=ss(this.tracks),this.ground={bounds:Xt(this.cities.map(({at:c})=>c),36),reach:20,leastNameSize:9.5,unit:r,links:this.tracks.map(({course:c})=>({from:c[0],to:c[3]})),fingerScale:.4}}nameOf({between:t}){let[s,o]=t.map(r=>this.cityById[r].name);return n("{one} – {other}",{one:s,other:o})}ticketName=t=>this.nameOf(this.ticketById[t]);#t(t,s,o){let r=({between:i})=>this.cityById[i[0]===s.id?i[1]:i[0]].at,a=o.filter(i=>i!==t&&i.between.includes(s.id)).map(i=>{let c=St(s.at,r(i))-St(s.at,r(t)),m=Math.acos(Math.cos(c*Math.PI/180));return sa*(2+ +!!t.twin+ +!!i.twin)/2/Math.tan(Math.max(m,.1)/2)});return Math.min(.3,Math.max(1.3*Re,...a)/R(s.at,r(t)))}},Mt=zs({upright:1.7,wide:1.3},e=>e.cities,(e,t)=>new Zn(e,t)),ss=e=>Object.fromEntries(e.map(t=>[t.id,t]));function jc({cities:e,routes:t}){let s=ss(e),o=t.map(({between:r})=>R(s[r[0]],s[r[1]]));return o.sort((r,a)=>r-a)[o.length>>1]}function Hc({from:e,to:t},s){let o=s*sa/R(e,t),[r,a]=[o*(e.y-t.y),o*(t.x-e.x)];return{from:{x:e.x+r,y:e.y+a},to:{x:t.x+r,y:t.y+a}}}var Jn=n("Press Claim."),na={map:"usa",welcome:n("Each of your tickets names two cities. Join them with your trains, and the ticket is complete. The first to complete six wins."),steps:[[n("Ticket 1 is Atlanta – New York, and the gold line shows a way. Tap the yellow route in the blue ring."),n("It has two yellow spaces, so it costs two yellow cards. Press Claim.")],[n("The bot took one of the two routes to New York. Nobody may take both. The other needs a yellow card, and you have none. Press Draw cards.")],[n("You drew a yellow! On a turn you draw cards or claim a route, never both. Claim the route to New York."),Jn],[n("One ticket done, and you got a new one. The little boxes on a ticket show one way to pay for it. Claim the blue route to Miami."),n("Your trains to New York count for this ticket too. Press Claim.")],[n("Two done! Your tickets now need cards that you lack. Press Draw cards.")],[n("Use your white card to reach Montreal."),Jn],[n("And your red card reaches New Orleans."),Jn],[n("Four done! If you want more tickets to choose from, you can spend a turn on them. Press Draw tickets.")],[n("Your trains join one of these already. The other costs nothing if you never finish it, so keep both.")],[n("Five done! Dallas is just one route away, but you need two cards of one colour. Press Draw cards.")],[n("A grey route takes any colour, as long as the cards match. Claim it to win!"),n("Pay with your two green cards. Press Claim.")]],farewell:n("That was your sixth ticket. A game also ends when someone has used all 20 trains, and then the most tickets win. In a real game you choose your own way, and Hint helps if you are stuck."),targetsOf:e=>e.flatMap(t=>t.type==="claim_route"?t.route:[])};var Gc=60;function xt(e,t,s=""){let{game:o,guidance:r}=e,a=e.isMyTurn?e.mySeat:o.seats[o.waiting_on[0]],i=e.hintAwaitedAt===o.version&&!e.isSending;return l`
    <div class="prompt ${e.isMyTurn?"mine":""}">
      <p role="status">
        <strong>${e.isSending?n("Sending your turn…"):t}</strong>
        <span>${r??(i?n("The coach is thinking…"):s)}</span>
      </p>
      ${a?.deadline?Uc(a.deadline,Fc(o,a)):h}
    </div>
  `}var Fc=(e,{seat:t,time_outs:s})=>t===e.you&&s>0&&s+1===e.time_outs_to_forfeit,Uc=(e,t)=>l`
  <span class="deadline ${t||zo(e)<Gc?"urgent":""}">
    ${M("clock")}${t?n("{time}, or you forfeit",{time:In(e)}):In(e)}
  </span>
`;function Be(e){let{game:t}=e;if(t.status!=="running")return h;if(!t.waiting_on.length)return xt(e,n("Scoring…"));let o=t.waiting_on.length===1&&t.waiting_on[0]===t.you?n("A bot is playing your turn"):n("Waiting for {names}",{names:Se(t,t.waiting_on.filter(r=>r!==t.you))});return xt(e,o,qc(e))}function qc({game:e,mySeat:t,isPlaying:s,plannedSteps:{length:o}}){let r=Os(e.seats[e.waiting_on[0]]);return r?n("On vacation until {date}.",{date:rt(r)}):t?s?o?v("Your plan has {count} step left.","Your plan has {count} steps left.",o):"":n("You have left this game, and a bot has your seat."):n("You are watching.")}var se=(e,t,s,o="primary")=>nt(t,x(t,()=>e.sendTurn(s),{kind:o,disabled:e.isBusy||!s.length})),tt=(e,t,s,o)=>nt(t,x(l`<span>${t}</span>`,s,{kind:"quiet tool",icon:e,...o})),zn=e=>G.gamesAwaitingMe().filter(({id:t})=>t!==e.id);function ns({game:e,guidance:t}){let[s]=zn(e);return!s||t!==null?h:l`<a class="button primary" href="/games/${s.id}">
    ${n("Next game")} ${M("arrow-right")}
  </a>`}var Ye=async(e,t)=>e.accept(await t),oa=e=>e.isPlaying?[Vc(e),Kc(e)]:h,Qs=(e,t,s)=>l`
  <section class="note compact" aria-label=${e}>
    <span role="status">${t}</span>${s}
  </section>
`,me=(e,t,s)=>x(t,s,{kind:"small",disabled:e.isBusy});function Kc(e){let{game:t,where:s}=e;if(!t.take_back)return h;let{seat:o,agreed:r}=t.take_back,a=()=>Ye(e,y("DELETE /v1/games/{game_id}/take-back",s)),i={only_to_agree:!0,version:t.version,seat:o},c=()=>Ye(e,y("POST /v1/games/{game_id}/take-back",s,i)),m=N(t,o);return o===t.you?Qs(n("Take-back"),n("You have asked to take your turn back."),me(e,n("Withdraw"),a)):r.includes(t.you??-1)?Qs(n("Take-back"),n("You have agreed that {name} may take a turn back.",{name:m}),me(e,n("Decline"),a)):Qs(n("Take-back"),n("{name} asks to take a turn back.",{name:m}),[me(e,n("Agree"),c),me(e,n("Decline"),a)])}function ne(e){let{game:t,where:s}=e;if(!t.can_take_back||t.take_back)return h;let o=()=>Ye(e,y("POST /v1/games/{game_id}/take-back",s,{version:t.version,seat:e.mySeat?.seat}));return tt("rotate-ccw",n("Take back"),o,{disabled:e.isBusy})}function Vc(e){let{game:t,where:s}=e,o=t.seats.flatMap(i=>i.wants_to_cancel?i.seat:[]);if(!o.length)return h;let r=()=>Ye(e,y("DELETE /v1/games/{game_id}/cancel",s)),a=()=>Ye(e,y("POST /v1/games/{game_id}/cancel/decline",s));return Qs(n("Offer to cancel"),e.mySeat?.wants_to_cancel?n("You have offered to cancel this game."):v("{names} offered to cancel this game.","{names} offered to cancel this game.",o.length,{names:Se(t,o)}),e.mySeat?.wants_to_cancel?me(e,n("Withdraw"),r):[me(e,n("Agree"),()=>aa(e,!0)),me(e,n("Decline"),a)])}function ra(e,t){let{allows_cancelling:s,ladder_id:o,seats:r}=e.game,a=o&&r.some(({bot_level:i,status:c})=>i&&c==="playing");return!s||a||r.some(i=>i.wants_to_cancel)?h:x(e.hasCompany?n("Offer to cancel"):n("Cancel this game"),()=>aa(e,!1,t))}function aa(e,t,s=()=>{}){let o=e.game.ladder_id?n("Once every player agrees, the game ends with no result. Whoever has left still takes a loss."):n("Once every player agrees, the game ends with no result. Bots agree at once.");_t({title:n("Cancel this game?"),text:o,yes:n("Cancel the game")},async()=>{await Ye(e,y("POST /v1/games/{game_id}/cancel",e.where,{only_to_agree:t})),s()})}var De=class{constructor(t,s){this.shown=t,this.dealNow=s,t.signal.addEventListener("abort",()=>be(this.#n)),this.isOpen&&Ve(this.#n)}get isOpen(){return!!this.#t?.isOpen}get steps(){return this.#t?.isOpen?this.#t.steps:this.shown.plannedSteps}set steps(t){this.shown.drafts.set("plan",{deal:this.dealNow(),steps:t,isOpen:!0})}button(){let{plan:t,isPlaying:s,guidance:o}=this.shown;if(!s||o!==null||this.dealNow()===null)return h;let r=this.#t?n("Resume plan"):t.status==="active"?n("Change plan"):n("Plan");return tt("route",r,this.#e)}controls(t,s,o,{isSound:r=!0,isRemark:a=!1}={}){let i=r&&!o.length&&this.shown.plan.status!=="none",c=r&&o.length>0&&this.shown.isMyTurn&&!a,m=async()=>{await this.shown.setPlan(o),this.#o()};return[xt(this.shown,t,c?n("Saving it plays this turn at once, and the rest as your turns come."):s),[tt("arrow-left",n("Back"),this.#n),tt("undo-2",n("Undo"),()=>this.steps=o.slice(0,-1),{disabled:!o.length,repeats:!0}),tt("x",n("Discard"),this.#o),x(i?n("Delete plan"):n("Save plan"),m,{kind:"primary push",disabled:!r||!o.length&&!i})]]}stoppedNote(t){let{plan:s,isMyTurn:o}=this.shown;if(s.status!=="stopped"||s.rule==="round_over"||!o||this.isOpen)return h;let r=s.steps[s.index??-1],a=r&&t(r,s.rule??"")||Ro(s);return l`<div class="note compact">
      <span>${n("Your plan has stopped. {why}",{why:a})}</span>
      ${x(n("Mend it"),this.#e,{kind:"small"})}
      ${x(n("Drop it"),()=>this.shown.setPlan([]),{kind:"small"})}
    </div>`}get#t(){let t=this.shown.drafts.get("plan");return this.shown.isPlaying&&t&&t.deal===this.dealNow()?t:void 0}#e=()=>{this.steps=this.#t?.steps??this.#s,Ve(this.#n)};get#s(){let{steps:t,rule:s}=this.shown.plan;return s==="round_over"?[]:t}#n=()=>{let t=this.#t,s=t&&JSON.stringify(t.steps)!==JSON.stringify(this.#s);this.#r(s?{...t,isOpen:!1}:void 0)};#o=()=>this.#r(void 0);#r(t){this.shown.drafts.set("plan",t),this.shown.settle(),be(this.#n),E()}};var Zc=3,Jc={west:ut("west, in one letter","W"),east:ut("east, in one letter","E")};function ia(e,t){let s=Math.max(1,R(e.from,e.to)/e.length-Zc);return Array.from({length:e.length},(o,r)=>{let a=S(e,(r+.5)/e.length);return A`<g transform="translate(${B(a)})">${t(s,St(e.from,e.to))}</g>`})}var ue=(e,t)=>A`<path class=${e} d=${t.map(({course:s})=>Bn(s)).join("")} />`;function ca(e,t,s){let o=s?Ft+1:Ft-4;return A`<g class="route hue-${t} ${s?"wanted":""}">${ia(e,(a,i)=>A`
    <rect transform="rotate(${i})" rx="3" x=${-a/2} y=${-o/2} width=${a} height=${o} />
    <path d=${qs[t]??""} transform="scale(${o/14})" />
  `)}</g>`}function la(e,t,s){let o=s?Ft+3:Ft-1,r=(a,i)=>A`
    <rect transform="rotate(${i})" rx="7" x=${-a/2} y=${-o/2} width=${a} height=${o} />
    <text>${Oe(t)}</text>
  `;return A`<g class="trains seat-${t} ${s?"mine":""}">${ue("line",[e])}${ia(e,r)}</g>`}var ma=({at:e,coast:t},{isWanted:s,numbers:o,showsCoast:r})=>A`
  <g class="station ${s?"wanted":""} ${r&&t?"coast":""}" transform="translate(${B(e)})">
    <g>
      <circle r=${s?Re+4:Re-(r&&t?0:3)} />
      <text class=${o.length>1?"crowded":""}>${o||(r&&t?Jc[t]:"")}</text>
    </g>
  </g>
`;function ua(e,t){let s=t,o=e.flatMap(({between:a,course:i})=>{let c=a[0]===s;return s=a[c?1:0],c?i:i.toReversed()}),r=Bn(o);return A`<g class="triumph"><path d=${r} pathLength="1" /><path d=${r} pathLength="1" /></g>`}function da(e,t){let s=ha(e,t);return o=>s.get(o)?.cost??1/0}function Xs(e,t,s){let o=ha(t,s);if(!o.has(e))return null;let r=[];for(let a=o.get(e);a?.step;a=o.get(a.from))r.push(a.step);return r}function ha(e,t){let s=new Map,o=[[{place:e,from:e}]];for(let[r,a=[]]of o.entries())for(let{place:i,from:c,step:m}of a)if(!s.has(i)){s.set(i,{cost:r,from:c,step:m});for(let u of t(i)){let d=u.between[u.between[0]===i?1:0];(o[r+u.cost]??=[]).push({place:d,from:i,step:u})}}return s}var de=(e,t)=>e.legal_actions.filter(s=>s.type==="claim_route").filter(({route:s})=>t?.includes(s)??!0).sort((s,o)=>(s.cards.locomotive??0)-(o.cards.locomotive??0)),Tt=({claims:e},t)=>e.find(({route:s})=>s===t)?.seat,os=(e,t,{id:s,twin:o,length:r})=>Tt(e,s)===void 0&&Tt(e,o)!==(t??-1)&&r<=(e.trains_left[t??-1]??1/0);function Qn({locomotive:e=0,...t},s){return e+(s==="grey"?Math.max(0,...Object.values(t)):t[s]??0)}function We(e,t,s){let[o,{you:r}]=[Tt(t,s.id),e];if(o===r)return n("It is yours.");if(o!==void 0)return n("Claimed by {name}.",{name:N(e,o)});if(Tt(t,s.twin)===r)return n("You have the route beside it, and may not have both.");if(r!==null&&!os(t,r,s))return v("You have only {count} train left.","You have only {count} trains left.",t.trains_left[r]);let a=at(e,s),i=At({[a]:s.length});if(de(e,[s.id]).length)return n("It takes {cards}. You can claim it.",{cards:i});let c=s.length-Qn(t.my_hand,a);return r!==null&&c>0?v("It takes {cards}. You need {count} more.","It takes {cards}. You need {count} more.",c,{cards:i}):n("It takes {cards}.",{cards:i})}var he="coast to coast",Qc=20,Xn=({options:e})=>e.title==="first-journey"&&e.coast_to_coast!=="off";function pa({cities:e},t,{coast_bonus:s}){let{you:o,options:r}=t,a=["west","east"].every(c=>e.some(({coast:m})=>m===c));return o===null||!Xn(t)||!a?!1:!(r.title==="first-journey"&&r.coast_to_coast==="first"?s.includes(!0):s[o])}function je(e,t,s,{seat:o,hand:r},a){let i=({id:u})=>Tt(s,u)===o,c=e.tracks.flatMap(u=>{let{between:d,length:p}=u;if(i(u))return{between:d,cost:0,track:u};let f=at(t,u),w=2*Math.max(0,p-Qn(r,f))+(f==="grey"?1:2);return os(s,o,u)?{between:d,cost:Qc*p+w,track:u}:[]}),m=e.cities.flatMap(({id:u,coast:d})=>d?{between:[u,` ${d}`],cost:0}:[]);return a.map(u=>{let d=u===he,p=d?[...c,...m]:c,[f,w]=d?[" west"," east"]:e.ticketById[u].between,$=Xs(f,w,k=>p.filter(({between:I})=>I.includes(k))),g=($??[]).flatMap(k=>k.track??[]),T=g.filter(k=>!i(k)),O=T.reduce((k,{length:I})=>k+I,0),Y=d?[$?.at(0),$?.at(-1)].flatMap(k=>k?.between[0]??[]):[f,w];return{id:u,name:d?n("Coast to coast"):e.ticketName(u),ends:Y.map(k=>e.cityById[k]),way:g,needed:T,trains:$&&O<=s.trains_left[o??0]?O:1/0}})}var tn=e=>e.toSorted((t,s)=>t.trains-s.trains||0);var to={mine:2600,coast:3800,theirs:1800},Xc=14,en=class{#t=[];#e=0;constructor(t,s){this.shown=t,this.map=s,this.#e=t.game.last_event_seq}get#s(){let{events:t,game:s}=this.shown;for(let i of t.filter(({seq:c})=>c>this.#e&&c<=s.last_event_seq))this.#e=i.seq,i.type==="ticket_completed"?this.#n(i.seat,i.data.ticket):i.type==="coast_bonus_earned"&&this.#n(i.seat,he);let[o]=this.#t;if(!o)return;let r=s.state,[a]=je(Mt(this.map),s,r,{seat:o.seat,hand:{}},[o.id]);return{key:o,goal:a,isMine:o.seat===s.you,name:N(s,o.seat)}}line(){let t=this.#s;return t?.goal.way.length?nt(t.key,ua(t.goal.way,t.goal.ends[0].id)):h}view(){let t=this.#s;return l`<div class="celebration" role="status">
      ${t?nt(t.key,tl(t)):h}
    </div>`}#n(t,s){t!==null&&this.#t.push({seat:t,id:s})===1&&this.#o()}#o(){let[{seat:t,id:s}]=this.#t,o=s===he?to.coast:to.mine;setTimeout(()=>{this.#t.shift(),this.#t.length&&this.#o(),E()},t===this.shown.game.you?o:to.theirs)}};function tl({goal:e,isMine:t,name:s}){let o=e.id===he,[r,a]=e.ends.map(m=>m.name),i=o?n("Coast to coast!"):n("Ticket complete!"),c=o?n("{name} joined the coasts",{name:s}):n("{name} completed a ticket",{name:s});return l`
    <div class="party ${t?"mine":""} ${o?"coast":""}">
      ${Array.from({length:t?Xc:0},()=>l`<i></i>`)}
      <p>
        ${M(o?"flag":"ticket")}<strong>${t?i:c}</strong>
        <span>${n("{one} – {other}",{one:r,other:a})}</span>
      </p>
    </div>
  `}var el=400;function rs(e,t){if(!e.game.allows_hints)return h;let s=()=>JSON.stringify([e.staged,e.drafts.get("plan")]),o=async()=>{let r=s();e.hintAwaitedAt=e.game.version;let a=await sl(e).finally(()=>e.hintAwaitedAt=null);if(a.version!==e.game.version||e.isSending)return;if(!a.actions)throw new H({status:500,detail:n("The coach is stuck. Ask again.")});if(s()!==r)return V(n("Your hint is ready. Tap Hint when you want it."));let i=a.win_chance;t(a.actions,i===null?"":n("Your chance to win: {chance}.",{chance:_s(i)})),e.settle()};return tt("lightbulb",n("Hint"),o)}async function sl(e){let t=await y("POST /v1/games/{game_id}/hints",e.where);for(;t.status==="pending"&&t.version===e.game.version;){await Ct(el),e.signal.throwIfAborted();let s={...e.where,hint_id:t.id};t=await y("GET /v1/games/{game_id}/hints/{hint_id}",s)}return t}var nl=5,ol={title:n("Swap your tickets?"),text:n("All your open tickets go under the deck, and you get two new ones. That is your turn."),yes:n("Swap")};function fa(e,t,s,o){let r=m=>e.game.legal_actions.filter(u=>u.type===m),a=(m,u,d="")=>r(m).length?se(e,u,r(m),`wraps ${d}`):h,i=()=>_t(ol,()=>e.sendTurn(r("swap_tickets"))),c=s?n("You can pay for {route}, in the ring. Tap a route to claim it, or draw.",{route:s.name}):de(e.game).length?n("Draw cards for the gold way, or tap any route."):n("You cannot afford a route yet.");return[xt(e,n("Your turn"),t.staged.remark||c),l`
      ${rs(e,t.followHint)} ${o} ${ne(e)}
      <span class="actions push">
        ${a("draw_tickets",n("Draw tickets"))}
        ${r("swap_tickets").length?x(n("Swap tickets"),i,{kind:"wraps",disabled:e.isBusy}):h}
        ${a("draw_cards",n("Draw cards"),s?"":"primary")}
        ${a("pass",n("Pass"),"primary")}
      </span>
    `]}function ga(e,t,s){let{game:o}=e,{claim:r,ways:a}=t,i=We(o,o.state,s),c=r&&a.length>1?v("Choose {count} way to pay.","Choose one of {count} ways to pay.",a.length):!r&&a.length?`${i} ${n("To take the route beside it, tap the cards below.")}`:i;return[xt(e,s.name,t.staged.remark||c),[tt("arrow-left",n("Back"),()=>t.pickRoute(null)),a.length?se(e,n("Claim"),r?[r]:[],"primary push"):h]]}function ya(e,t){let{ways:s,claim:o,layout:r,track:a}=t,i=s.some(({route:m})=>m!==a?.id),c=s.map(m=>{let u=r.trackById[m.route],d=at(e,u),p=l`<span>${Vn(m.cards)}</span
      >${i?Js(d,u.length):h}`;return x(p,()=>t.pickWay(m),{kind:"payment",label:n("Pay {cards} for the {route}",{cards:At(m.cards),route:Ks[d]}),pressed:m===o})});return l`<div class="payments" role="group" aria-label=${n("Ways to pay")}>
    ${s.length<nl?l`<small>${n("Pay with")}</small>`:h}${c}
  </div>`}function wa(e,t){let{kept:s,staged:o}=t,r=v("Keep {count} ticket","Keep {count} tickets",s.length);return[xt(e,n("Keep at least one ticket"),o.remark||n("One that you never complete costs nothing.")),[rs(e,t.followHint),se(e,r,s.length?[{type:"keep_tickets",tickets:s}]:[],"primary push")]]}var $a=(e,t)=>t.flatMap(s=>rl(Mt(e),s)??[]);function rl({trackById:e,ticketName:t},s){switch(s.type){case"cards_drawn":return s.data.cards?n("drew {cards}",{cards:At(Vs(s.data.cards))}):v("drew {count} card","drew {count} cards",s.data.count);case"route_claimed":return n("claimed {route}",{route:e[s.data.route].name});case"tickets_offered":return v("drew {count} ticket","drew {count} tickets",s.data.count);case"tickets_kept":return v("kept {count} ticket","kept {count} tickets",s.data.count);case"tickets_swapped":return n("swapped tickets");case"ticket_completed":return n("completed the ticket {ticket}",{ticket:t(s.data.ticket)});case"ticket_replaced":return s.data.ticket&&n("got the ticket {ticket}",{ticket:t(s.data.ticket)});case"coast_bonus_earned":return n("joined the two coasts");case"passed":return n("passed");default:return}}var va=(e,{type:t})=>t==="deck_refilled"?n("The discards were shuffled into a new deck."):void 0;function sn(e,[t]){let{trackById:s,ticketName:o}=Mt(e);switch(t.type){case"claim_route":return n("claiming {route} with {cards}",{route:s[t.route].name,cards:At(t.cards)});case"keep_tickets":return n("keeping {tickets}",{tickets:q(t.tickets.map(o))});case"draw_cards":return n("drawing cards");case"draw_tickets":return n("drawing tickets");case"swap_tickets":return n("swapping tickets");default:return n("passing")}}var nn=class{constructor(t,s){this.shown=t,this.layout=s,this.staged=t.staged??{},this.offered=t.game.state.my_offered_tickets}get track(){return this.layout.trackById[this.staged.route??""]}get ways(){let{track:t,shown:s}=this;return t?[t.id,t.twin].flatMap(o=>de(s.game,[o])):[]}get claim(){let t=this.ways.filter(({route:s})=>s===this.staged.route);return t.find(({cards:s})=>At(s)===this.staged.cards)??t.at(0)}get kept(){return this.offered.filter((t,s)=>this.isKept(s))}isKept=t=>!this.staged.dropped?.includes(t);pickRoute(t){this.shown.staged=t&&t!==this.staged.route?{route:t}:void 0}pickWay({route:t,cards:s},o){this.shown.staged={route:t,cards:At(s),remark:o}}toggleTicket(t){let s=this.offered.flatMap((o,r)=>this.isKept(r)===(r===t)?r:[]);this.shown.staged={dropped:s}}followHint=([t],s)=>{let o=`${n("The coach suggests {move}.",{move:sn(this.layout.map,[t])})} ${s}`;if(t.type==="claim_route")this.pickWay(t,o),Gt(this.layout.trackById[t.route].course);else{let r=t.type==="keep_tickets"?t.tickets:[],a=this.offered.flatMap((i,c)=>r.includes(i)?[]:c);this.shown.staged={dropped:a,remark:o}}}};var on=class{constructor(t,s){this.planning=t,this.layout=s,this.game=t.shown.game,this.state=this.game.state;let o=t.steps.flatMap(a=>a.type==="claim_route"?s.trackById[a.route]:[]),{you:r}=this.game;this.tracks=o.filter(({id:a,twin:i})=>Tt(this.state,a)===void 0&&Tt(this.state,i)!==r)}toggle(t){let{tracks:s,game:o,state:r}=this;if(s.includes(t))return this.#e(s.filter(i=>i!==t));if(!os(r,o.you,t))return We(o,r,t);let a=s.findIndex(({id:i})=>i===t.twin);return this.#e(a<0?[...s,t]:s.with(a,t))}add(t){let s=({id:a})=>!this.tracks.some(i=>[i.id,i.twin].includes(a)),o=a=>+(at(this.game,a)==="grey"),r=t.filter(s).toSorted((a,i)=>o(a)-o(i));this.#e([...this.tracks,...r])}controls(t){let{tracks:s}=this,o=v("Your plan: {count} route","Your plan: {count} routes",s.length),r=this.#t()??(t||n("Tap routes or a ticket. Cards are drawn for you until each is claimed."));return this.planning.controls(o,r,ba(s),{isSound:!this.#t(),isRemark:t!==""})}whyStopped=(t,s)=>{if(t.type!=="claim_route")return;let{name:o,id:r}=this.layout.trackById[t.route],a=Tt(this.state,r);return s==="route_taken"&&a!==void 0?n("{name} took {route}.",{name:N(this.game,a),route:o}):s==="owns_twin"?n("You already have the other half of {route}.",{route:o}):s==="not_enough_trains"?n("You have too few trains for {route}.",{route:o}):void 0};#t(){let t=this.state.trains_left[this.game.you??0],s=this.tracks.findIndex(({length:o})=>(t-=o)<0);if(!(s<0))return n("Your trains run out at step {step}, {route}.",{step:s+1,route:this.tracks[s].name})}#e(t){return this.planning.steps=ba(t),""}},ba=e=>e.map(({id:t})=>({type:"claim_route",route:t}));var eo=2;function rn(e,t,s={}){let{game:o,state:r,news:a,verdict:i}=t,c=Mt(e),{goals:m=al(c,t),chosen:u=[],planned:d=[]}=s,p=b=>b.map(L=>c.trackById[L]),[f,w]=[i?.played,i?.better].map((b=[])=>p(b.flatMap(L=>L.type==="claim_route"?L.route:[]))),$=i?[]:m.flatMap(b=>b.trains<1/0?b.way:[]),g=new Set([...$,...p([...u,...d]),...f,...w]),T=new Map(a.flatMap(({event:b,delay:L})=>b.type==="route_claimed"?[[b.data.route,L]]:[])),O=c.tracks.filter(({id:b})=>Tt(r,b)===void 0||T.has(b)),Y=b=>m.filter(({ends:L})=>L.includes(b)),k=({route:b,seat:L})=>{let[_,D]=[c.trackById[b],T.get(b)],C=la(_,L,L===(i?.seat??o.you??L));return D===void 0?C:Ie(D,S(_),[ue("fresh-route",[_]),C])},I=A`
    ${ue("way",$)} ${ue("chosen-route",p([...u,...d]))}
    <g class="wide-marks">${Gs(f,w)}</g> ${s.glow}
    ${ue("roadbed",O)} ${ue("roadbed wanted",O.filter(b=>g.has(b)))}
    ${O.map(b=>ca(b,at(o,b),g.has(b)))}
    ${gt(r.claims,({route:b})=>b,k)}
    ${c.cities.map(b=>ma(b,{isWanted:Y(b).length>0,numbers:Y(b).map(({number:L})=>L).filter(Boolean).join("·"),showsCoast:Xn(o)}))}
    ${p(d).map((b,L)=>Me(S(b),L+1,"step large"))}
  `,j=p(r.claims.map(({route:b})=>b));return{map:e,ground:c.ground,description:n("The board. Routes claimed: {claimed} of {all}.",{claimed:j.length,all:e.routes.length}),drawing:I,cityRadius:Re,names:[...Fs(f,w),...c.cities.map(b=>({at:b.at,text:b.name,wanted:Y(b).length>0}))],keepClear:Ht([...g],Ft-4),betterClear:Ht([...c.tracks,...j],Ft-4),targets:[],chapter:`${o.status} ${i?.version}`}}function al(e,{game:t,state:s,secrets:o,verdict:r}){let a=o?.title==="first-journey"?o:null,i=r?.seat??t.you,c={seat:i,hand:a?.hands[i??-1]??s.my_hand},m=je(e,t,s,c,a?.tickets[i??-1]??s.my_tickets);return tn(m).slice(0,eo).map((u,d)=>({...u,number:String(d+1)}))}function _a(e,{name:t,number:s,needed:o,trains:r},{isShown:a,isPressed:i,mark:c},m){let u=o.map($=>Js(at(e,$),$.length)),p=r===1/0?n("out of reach"):r?null:n("already joined"),f=l`
    <span class="stub">${c??(s||M("flag"))}</span>
    <span class="journey">${t}</span>
    <span class="needs">${p?l`<small>${p}</small>`:u}</span>
  `,w=p?n("{ticket}, {standing}",{ticket:t,standing:p}):v("{name}, {count} train to go","{name}, {count} trains to go",r,{name:t});return x(ke(f,w),m,{kind:`ticket ${a?"shown":""}`,pressed:i})}var an=(e,t,{completed_tickets:s,coast_bonus:o},r,a)=>l`
  <ul class="plain everyones-tickets" aria-label=${n("Everyone's tickets")}>
    ${t.seats.map(({seat:i})=>{let c=[...s[i].map(e.ticketName),...o[i]?[n("Coast to coast")]:[]],m=r(i).map(e.ticketName);return l`<li>
        ${dt(t,i)} ${a?.(i)}
        <span class="stubs">
          ${c.map(u=>ka("done","check",n("completed"),u))}
          ${m.map(u=>ka("","ticket",n("not completed"),u))}
          ${c.length+m.length?h:l`<small>${n("No tickets")}</small>`}
        </span>
      </li>`})}
  </ul>
`,ka=(e,t,s,o)=>l`<span class=${e}
    ><span role="img" aria-label=${s}>${M(t)}</span>${o}</span
  >`;var cn=class{#t=null;#e={};#s="";constructor(t,s){this.shown=t,this.map=s,this.planning=new De(t,()=>1),this.celebration=new en(t,s)}scene(t){let{shown:s,planning:o}=this,{game:r}=s,{state:a,layout:i,picks:c,plan:m,drawn:u,suggested:d}=this.#n,p=m.tracks.map(({id:O})=>O),f=c.track&&!o.isOpen?[c.track.id]:[],w={goals:u,chosen:f,planned:p,glow:this.celebration.line()},$=rn(this.map,{game:r,state:a,news:t},w);if(r.status!=="running"||c.offered.length)return $;let g=i.tracks.map(O=>({...O,label:`${O.name}, ${Ks[at(r,O)]}. ${We(r,a,O)}`,chosen:(o.isOpen?p:f).includes(O.id)}));return{...$,targets:g,choose:O=>{o.isOpen?this.#s=O?m.toggle(i.trackById[O]):"":s.isSending||c.pickRoute(O)},beacon:d&&!c.track?S(d):void 0}}dock(){let{shown:t,planning:s}=this,{game:o}=t,r=this.#n,{state:a,layout:i,picks:c,plan:m}=r;if(o.status!=="running"){let{secrets:f}=t;return an(i,o,a,w=>f?.title==="first-journey"?f.tickets[w]:[])}let[u,d]=this.#i(r),p=c.ways.length>0&&!s.isOpen;return l`
      ${s.stoppedNote(m.whyStopped)} ${u}
      ${t.mySeat?[p?ya(o,c):this.#a(r),Zs(a.my_hand,this.#r)]:h}
      <div class="actions">${d}</div>
    `}overlay=()=>this.celebration.view();get#n(){let{game:t,isMyTurn:s,guidance:o}=this.shown,[r,a]=[t.state,Mt(this.map)],i=new nn(this.shown,a),c=k=>je(a,t,r,{seat:t.you,hand:r.my_hand},k),m=tn(c(r.my_tickets)),u=i.offered.length?c(i.offered):m,d=c(pa(a,t,r)&&!i.offered.length?[he]:[]),p=this.#o([...m.map(({id:k})=>k),...i.offered]),f=[...u.map(k=>({...k,number:p[k.id]})),...d.map(k=>({...k,number:""}))],w=f.filter(({id:k})=>k===this.#t),$=i.offered.length?f.filter((k,I)=>i.isKept(I)):f.slice(0,eo),g=t.status!=="running"?[]:w.length&&!i.offered.length?w:$,T=g.flatMap(k=>k.trains<1/0?k.needed:[]),Y=s&&o===null&&!this.planning.isOpen&&!i.staged.remark?T.find(({id:k})=>de(t,[k]).length):void 0;return{state:r,layout:a,picks:i,plan:new on(this.planning,a),goals:f,drawn:g,suggested:Y}}#o(t){let s=Object.entries(this.#e).filter(([a])=>t.includes(a)),o=this.#e=Object.fromEntries(s),r=1;for(let a of t.filter(i=>!o[i])){for(;Object.values(o).includes(String(r));)r++;o[a]=String(r)}return o}get#r(){let{events:t,game:s}=this.shown,o=t.findLast(({type:r,seat:a,seq:i})=>a===s.you&&i<=s.last_event_seq&&["cards_drawn","route_claimed"].includes(r));return Vs(o?.type==="cards_drawn"?o.data.cards??[]:[])}#i({picks:t,plan:s,suggested:o}){let{shown:r,planning:a}=this;return a.isOpen?s.controls(this.#s):(this.#s="",r.isMyTurn&&t.offered.length?wa(r,t):t.track?ga(r,t,t.track):r.isMyTurn?fa(r,t,o,a.button()):[Be(r),[a.button(),ne(r),ns(r)]])}#a({picks:t,plan:s,goals:o,drawn:r}){let a=t.offered.length>0,i=o.map((c,m)=>{let u=r.includes(c),d=()=>a?t.toggleTicket(m):(this.#t=c.id===this.#t&&!this.planning.isOpen?null:c.id,this.planning.isOpen&&s.add(c.needed),Gt(c.ends.map(({at:f})=>f))),p=a?{isShown:u,isPressed:u,mark:[c.number,M(u?"check":"x")]}:{isShown:u,isPressed:c.id===this.#t};return _a(this.shown.game,c,p,d)});return l`<div
      class="tickets"
      role="group"
      aria-label=${a?n("Tickets to keep"):n("Your tickets")}
    >
      ${i}
    </div>`}};var xa=()=>l`
  <p>
    ${n("Two to four players claim railway routes with coloured cards, to join the cities on their secret tickets. You start with 20 trains, four cards and two tickets.")}
  </p>
  <h2>${n("On your turn, do one thing")}</h2>
  <ul>
    ${Bt(n("Draw two cards."),n("You may hold any number."))}
    ${Bt(n("Claim a free route."),n("It can be anywhere on the board. Pay one card of its colour for each of its spaces. A grey route takes any colour, but all of one. Of two routes side by side, you may own only one."))}
    ${Bt(n("Draw two tickets."),n("Keep one or both. A ticket that you never complete costs nothing."))}
  </ul>
  <p>${n("Each colour has a shape too, which is the same on its cards and on its routes.")}</p>
  <h2>${n("Tickets")}</h2>
  <p>
    ${n("A ticket is complete as soon as your own routes join its two cities, by any path. Everyone is shown it, you score a point, and you are dealt another.")}
    ${n("The board shows a shortest way in gold, but you need not follow it.")}
  </p>
  <h2>${n("The end")}</h2>
  <p>
    ${n("The game ends when someone completes a sixth ticket or places their last train, or when nobody claims routes any more. The most points win. Equal scores go to the longer continuous route, and if that is equal too, the place is shared.")}
  </p>
  <h2>${n("The published rules")}</h2>
  <p>${n("A table that plays by them differs like this:")}</p>
  <ul>
    <li>${n("Twelve cards are locomotives, which stand for any colour. No route is grey.")}</li>
    <li>${n("In place of drawing tickets, you may swap all your open ones for two new ones.")}</li>
    <li>${n("Joining a west city (W) to an east city (E) counts as a completed ticket, once.")}</li>
    <li>
      ${n("The first to six tickets takes the Golden Ticket and wins outright. Ties are not broken.")}
    </li>
  </ul>
`;var il=6,Oa={play:(e,t)=>new cn(e,t),scene:rn,rules:xa,lesson:na,deeds:$a,milestone:va,turnInWords:sn,details(e,{game:t,state:s,secrets:o}){let r=o?.title==="first-journey"?o:null,a=i=>r||i===t.you;return an(Mt(e),t,s,i=>a(i)?r?.tickets[i]??s.my_tickets:[],i=>a(i)?Zs(r?.hands[i]??s.my_hand):h)},figures({options:e},{scores:t,completed_tickets:s,trains_left:o,card_counts:r},a){let c=e.title==="first-journey"&&e.coast_to_coast==="first"?s[a].length:t[a],m=t[a]-c,[u,d]=[o[a],r[a]];return[so("ticket",l`<b>${c}</b>/${il}${m?`+${m}`:""}`,v("{count} point","{count} points",t[a])),so("train-front",u,v("{count} train left","{count} trains left",u)),so("copy",d,v("{count} card","{count} cards",d))]},resultColumns(e,{scores:t,coast_bonus:s,longest_routes:o}){let r=[{heading:n("Points"),cells:t}];return s.includes(!0)&&r.push({heading:n("Coasts"),cells:s.map(a=>a?n("Yes"):n("No"))}),o&&Ta(e)&&r.push({heading:n("Longest route"),cells:o}),r},resultNote(e,{scores:t,golden_ticket:s,longest_routes:o}){return s!==null&&s===e.you?n("You took the Golden Ticket."):s!==null?n("{name} took the Golden Ticket.",{name:N(e,s)}):!Ta(e)||!o?void 0:t.some((a,i)=>t.some((c,m)=>a===c&&o[i]!==o[m]))?n("The longer route broke a tie."):n("The longest route only breaks ties.")}},Ta=({options:e})=>e.title==="first-journey"&&e.tie_break!=="none",so=(e,t,s)=>l`<span role="img" title=${s} aria-label=${s}>${M(e)}${t}</span>`;var cl={usa:["0,0 1,0 0,1 -1,1 -1,2 -2,2 -2,3 -1,3 -2,4 -3,4 -3,5 -2,5 -1,4 -1,5 -2,6 -3,6 -4,7 -3,7","-4,8 -3,8","-4,9 -3,9","2,0 1,1 2,1 3,1 1,2 2,2 3,2 2,3 3,3","1,4 0,5","0,6 1,5 2,5 1,6 2,6 1,7 0,7","-2,8 -1,8 -2,9 -1,9 -2,10 -1,10","13,3 13,4 12,4 12,5 11,5 11,6 10,6 10,7 9,7 9,8 8,8 8,9 7,9"],europe:["-4,8 -5,9 -4,9 -5,10 -4,10 -3,9","-3,10 -2,10 -2,9 -1,9 -1,8 0,8 0,9 1,8 1,9 2,8","7,6 6,7 7,7 6,8 7,8 6,9 5,9"]};function Sa(e){let t=cl[e.map.key]?.map(m=>m.split(" ")),s=({between:m})=>t?.some(u=>m.every(d=>u.includes(d)))??!0,o=e.edges.filter(({cost:m})=>m>1),[r,a]=[o.filter(s),o.filter(m=>!s(m))],i=ll(e,a),c=r.map(m=>`M${B(S(m))}h0`).join("");return{under:A`
      <path class="foothills" d=${c} />
      <path class="river-bank" d=${i} /><path class="river" d=${i} />
    `,over:[a.map(ml),r.toSorted((m,u)=>S(m).y-S(u).y).map(ul)]}}function ll(e,t){let s=new Map;for(let r of t){let[a,i]=r.between.map(m=>e.edgesAt[m].flatMap(({between:u})=>u)),c=a.filter(m=>i.includes(m)&&!r.between.includes(m));for(let m of c){let u=[...r.between,m].sort().join(),d=S({from:S(r),to:e.spots[m]},1/3);s.set(u,{centre:d,fords:[...s.get(u)?.fords??[],S(r)]})}}return[...s.values()].flatMap(({centre:r,fords:[a,...i]})=>(i.length?i:[r]).map(c=>`M${B(a)}Q${B(r)} ${B(c)}`)).join("")}var ml=e=>A`
  <g class="bridge" transform="translate(${B(S(e))}) rotate(${St(e.from,e.to)})">
    <rect x="-7.5" y="-1.9" width="15" height="3.8" rx="1" />
  </g>
`;function ul(e){let t=S(e),s=.95+.12*Math.sin(R(t,{x:0,y:0}));return A`<g class="peak" transform="translate(${B(t)}) scale(${s.toFixed(2)})">
    <path class="lit" d="M-10.5 6L-5.5-2L-4-.5L0-9L10.5 6Z" />
    <path class="shaded" d="M0-9L10.5 6H3L.6 1L2-2.5Z" />
    <path class="snow" d="M0-9L3.4-4.1L1.6-4.6L.2-2.8L-1.2-4.6L-2.4-3.9Z" />
  </g>`}var Aa=10,no=8,Ma={blue:"M0-8.5A8.5 8.5 0 1 0 0 8.5A8.5 8.5 0 1 0 0-8.5Z",green:"M0-10L10 7.5H-10Z",orange:"M-7.5-7.5H7.5V7.5H-7.5Z",red:"M0-10.5L10.5 0L0 10.5L-10.5 0Z",yellow:"M0-10L9.5-3L6 8H-6L-9.5-3Z"},oo=e=>we([e],()=>{let{under:t,over:s}=Sa(e);return A`
      ${t} ${Ut("plain-lines",e.edges)}
      <path class="points" d=${pt(Object.values(e.spots).map(le))} />
      ${s}
    `}),Ut=(e,t)=>A`<path class=${e} d=${pt(t)} />`;function Ia(e){let t=(o,r=.25,a=.75)=>({from:S(o,r),to:S(o,a)}),s=e.flatMap(o=>o.cost>1?[t(o,.12,.24),t(o,.76,.88)]:t(o));return Ut("openings",s)}var as=(e,t,s="")=>A`
  <g class="rails seat-${e} ${s}">${Ut("sleepers",t)}${Ut("bed",t)}${Ut("shine",t)}</g>
`,Ea=(e,t,s)=>Ie(s,S(t),A`${Ut("fresh-rail",[t])}${as(e,[t])}`),ro=e=>Me(S(e),e.cost,e.cost>1?"price costly":"price"),ao=({at:e,colour:t},{isWanted:s,isDealt:o,seat:r})=>A`
  <g class="city hue-${t} ${o?"":"left-out"} ${s?"wanted":""}" transform="translate(${B(e)})">
    ${s?A`<circle class="ring ${r===void 0?"":`seat-${r}`}" r="15.5" />`:null}
    <path d=${Ma[t]} />
  </g>
`,ln=(e,t,s="")=>A`
  <g class="marker seat-${t} ${s}" transform="translate(${B(e)})">
    <circle r="12" /><text>${Oe(t)}</text>
  </g>
`,io=e=>l`<svg class="sign hue-${e}" viewBox="-12 -12 24 24" aria-hidden="true">
    <path d=${Ma[e]} />
  </svg>`;function co({lattice:e,state:t,stepsAt:s}){return e.citiesOf(t.my_cities).map(o=>({city:o,costTo:da(o.point,s)}))}function Pa(e){let{lattice:t,network:s,start:o}=e,r=co(e),a=[...e.openPoints,...e.isPlan&&e.marker?[e.marker]:[]];function i({between:c,cost:m}){let[u,d]=s.has(c[0])?c:c.toReversed(),p=r.filter(({costTo:g})=>o&&g(d)+m<=g(o)),f=t.edgeName([u,d]),w=m>1?n("Costly rail {where}",{where:f}):n("Rail {where}",{where:f}),$=q(p.map(({city:g})=>g.name));return $?n("{rail}, towards {cities}",{rail:w,cities:$}):w}return[...a.map(c=>({id:c,from:t.spots[c],to:t.spots[c],label:n("Marker at {place}",{place:t.placeName(c)}),chosen:c===e.marker})),...[...e.rails,...e.openEdges].map(c=>({...c,label:i(c),chosen:e.rails.includes(c)}))]}var Ca=({colour:e,name:t},s)=>l`<span class="standing">${io(e)}${s}</span
    ><span class="place">${t}</span>`;function La(e,t){let s=e.isPlan?e.emptied:e,o=co(s).map(({city:r,costTo:a})=>{let i=s.start===null?null:a(s.start),[c,m]=hl(r.name,i,e.isPlan&&e.network.has(r.point));return x(ke(Ca(r,c),m),()=>t(r),{kind:`city-card ${i===0?"done":""}`})});return l`<div class="city-cards" role="group" aria-label=${n("Your cities")}>${o}</div>`}function hl(e,t,s){return t===0?[M("check"),n("{city}, joined",{city:e})]:s?[[t,M("route")],n("{city}, in your plan",{city:e})]:t===null?[h,e]:[t,v("{city}, {count} away","{city}, {count} away",t,{city:e})]}var Na=(e,t,s)=>l`
  <div class="city-cards">
    ${e.citiesOf(t).map(o=>{let r=s.has(o.point),a=l`<span
        class=${r?"gained":"lost"}
        role="img"
        aria-label=${r?n("joined"):n("not joined")}
        >${M(r?"check":"x")}</span
      >`;return l`<div class="city-card ${r?"done":""}">${Ca(o,a)}</div>`})}
  </div>
`,mn=(e,t,s)=>l`
  <ul class="plain">
    ${s.map((o,r)=>o.length?l`<li>
            ${dt(t,r)}
            <span class="city-names">
              ${e.citiesOf(o).map(({colour:a,name:i})=>l`<span>${io(a)}${i}</span> `)}
            </span>
          </li>`:h)}
  </ul>
`;var un=40,pl=[n("east"),n("south-east"),n("south"),n("south-west"),n("west"),n("north-west"),n("north"),n("north-east")],Ra=(e,t)=>pl[Math.round(St(e,t)/45+8)%8],ft=e=>e.toSorted().join("_"),lo=class{constructor(t,s){let o={x:un,y:un*s};this.map=t,this.spots=Object.fromEntries(t.points.map(({id:r,x:a,y:i})=>[r,{x:a*o.x,y:i*o.y}])),this.edges=t.edges.map(({between:r,cost:a})=>{let[i,c]=r.map(m=>this.spots[m]);return{id:ft(r),between:r,cost:a,from:i,to:c}}),this.cities=t.cities.map(r=>({...r,at:this.spots[r.point]})),this.edgeById=Object.fromEntries(this.edges.map(r=>[r.id,r])),this.cityById=new Map(this.cities.map(r=>[r.id,r])),this.edgesAt=Object.fromEntries(t.points.map(({id:r})=>[r,[]]));for(let r of this.edges)for(let a of r.between)this.edgesAt[a].push(r);this.ground={bounds:Xt(Object.values(this.spots),.55*un),reach:14,leastNameSize:10,unit:o,links:this.edges,fingerScale:1.1}}edge=t=>this.edgeById[ft(t)];citiesOf=t=>t.flatMap(s=>this.cityById.get(s)??[]);nearestCity=t=>Wt(this.cities,({at:s})=>R(s,t));placeName(t){let s=this.spots[t],o=this.nearestCity(s);if(o.point===t)return o.name;let[[r,a],[i,c]]=[t,o.point].map(u=>u.split(",").map(Number)),m=Math.max(...[r-i,a-c,r+a-i-c].map(Math.abs));return n("{steps} {way} of {city}",{steps:m,way:Ra(o.at,s),city:o.name})}edgeName([t,s]){let[o,r]=[this.spots[t],this.spots[s]],a=Ra(o,{x:r.x,y:o.y+(r.y-o.y)*(un/this.ground.unit.y)});return n("from {place}, going {way}",{place:this.placeName(t),way:a})}},it=zs({upright:1.6,wide:1},e=>e.points,(e,t)=>new lo(e,t));function dn({rails:e,completion_rails:t},s){let o=t.filter(r=>r.seat===s);return new Set([...e,...o].map(({edge:r})=>ft(r)))}function pe(e,t,s){let o=new Set(s?[s]:[]);for(let r of o)for(let{id:a,between:i}of e.edgesAt[r])if(t.has(a))for(let c of i)o.add(c);return o}var fl=199,ct=e=>({marker:e.find(t=>t.type==="place_marker")?.point??null,rails:e.flatMap(t=>t.type==="place_rail"?ft(t.edge):[])}),is=class e{rails=[];constructor(t,s,o,{marker:r,rails:a},i){this.lattice=t,this.state=s,this.seat=o,this.isPlan=i;let c=s.markers[o];this.needsMarker=c===null,this.marker=this.needsMarker&&!s.markers.includes(r)?r:null,this.start=c??this.marker,this.track=dn(s,o),this.network=pe(t,this.track,this.start);let m=a.map(u=>t.edgeById[u]);for(let u;u=m.find(d=>this.#t(d));)this.rails.push(u),this.track.add(u.id),this.network=pe(t,this.track,this.start)}get isEmpty(){return!this.marker&&!this.rails.length}get spent(){return this.rails.reduce((t,{cost:s})=>t+s,0)}get hasJoinedAll(){return this.lattice.citiesOf(this.state.my_cities).every(({point:s})=>this.network.has(s))}get budget(){return this.rails.length>=fl?0:this.isPlan?1/0:this.state.phase==="completing"?this.hasJoinedAll?0:1/0:this.state.budget-this.spent}get openPoints(){return!this.needsMarker||this.isPlan&&this.marker?[]:Object.keys(this.lattice.spots).filter(t=>!this.state.markers.includes(t))}get openEdges(){let t=[...this.network].flatMap(s=>this.lattice.edgesAt[s]);return[...new Set(t)].filter(s=>this.#t(s))}get steps(){let t=this.rails.map(({between:s})=>({type:"place_rail",edge:s}));return this.marker?[{type:"place_marker",point:this.marker},...t]:t}toggled(t){let s=this.rails.map(r=>r.id);if(t in this.lattice.spots)return{marker:t===this.marker?null:t,rails:s};let o=s.includes(t);return{marker:this.marker,rails:o?s.filter(r=>r!==t):[...s,t]}}towards(t){if(this.start===null||this.openPoints.length)return this.toggled(t);let s=(Xs(this.start,t,this.stepsAt)??[]).filter(({cost:a})=>a),o=this.rails.map(({id:a})=>a),{budget:r}=this;for(let{id:a,cost:i}of s)(r-=i)>=0&&o.push(a);return{marker:this.marker,rails:o}}stepsAt=t=>this.lattice.edgesAt[t].map(({id:s,between:o,cost:r})=>({id:s,between:o,cost:this.track.has(s)?0:r}));get emptied(){return new e(this.lattice,this.state,this.seat,ct([]),this.isPlan)}get undone(){return ct(this.steps.slice(0,-1))}#t({id:t,between:s,cost:o}){return s.some(a=>this.network.has(a))&&!this.track.has(t)&&o<=this.budget}};var hn=n("That is your turn. Press Send turn."),Ba={map:"usa",welcome:n("You have five secret cities, named in gold. Join them all with rails before the bot joins its own five."),steps:[[n("Your railway starts at a marker, which can go anywhere. Tap the blue ring."),n("Good. Now press Place marker.")],[n("Each turn you lay one or two rails. Green lines show where they can go. Tap the ring, and then the next one."),n("You have reached St. Louis, so it has a tick. Press Send turn.")],[n("A river! A bridge is hard work, so it takes your whole turn. Tap the ring."),hn],[n("The number on each city below says how far away it is. Reach Memphis, and start towards Winston."),n("Your two rails can go in different places. Press Send turn.")],[n("A mountain takes a whole turn too, like a river. Cross it to Winston."),hn],[n("Your last two cities are far to the west. But the bot has built that way, which brings them nearer. Head for its rails."),hn],[n("Rails belong to everyone. Join yours to the bot's."),n("Now you can build from the bot's whole railway too. Press Send turn.")],[n("You can build from any rail that you are joined to. Reach San Francisco, and start towards Helena."),hn],[n("Two more rails, and all five of your cities are joined!"),n("That joins them all. Press Send turn.")]],farewell:n("The bot loses a point for each missing rail, and two for a bridge. A real game goes on until someone has no points, and whoever has most wins. Tip: tap one of your gold cities to build towards it."),targetsOf(e){let{marker:t,rails:s}=ct(e);return t?[t]:s}};function Ya(e,t,{remark:s,planButton:o,stage:r}){let a=(d,p)=>{let{marker:f,rails:w}=ct(d),{spots:$,edgeById:g}=t.lattice;r({marker:f,rails:w},`${gl(d,w.length)} ${p}`),Gt(f?[$[f]]:w.map(T=>g[T].to))},[i,c]=wl(t),m=tt("undo-2",n("Undo"),()=>r(t.undone),{disabled:e.isSending}),u=t.state.phase==="completing"?h:[rs(e,a),o,ne(e)];return[xt(e,i,s||c),[t.isEmpty?u:m,yl(e,t)]]}function Da({openPoints:e,budget:t}){return e.length?n("Tap a point that has no marker."):t===1?n("Tap a green line. Only a plain rail still fits this turn."):t?n("Tap a green line. A rail must touch your network."):n("No more rails fit. Tap one to pick it up again.")}function gl(e,t){return e.some(({type:s})=>s==="end_turn")?t?n("The coach would lay only this rail, and press Continue to end the turn."):n("The coach would lay no more, and press Continue to end the turn."):n("The coach would play this.")}function yl(e,{state:{phase:t},steps:s,budget:o,hasJoinedAll:r}){let a=(i,c,m="primary")=>se(e,i,c,`${m} push`);return t==="markers"?a(n("Place marker"),s):t==="building"&&o===1&&!r?a(n("Continue"),[...s,{type:"end_turn"}],""):t==="building"||r?a(n("Send turn"),s):a(n("Finish for me"),[...s,{type:"complete_for_me"}],"")}function wl({state:e,budget:t,spent:s,isEmpty:o,hasJoinedAll:r}){if(e.phase==="markers"){let c=o?n("Tap any point. Your railway starts there."):n("Tap another point to move it.");return[n("Place your marker"),c]}let a=e.phase==="building"?n("Your turn"):s?n("Missing rails: −{spent}",{spent:s}):n("Lay your missing rails");if(r)return[a,n("That joins them all.")];if(e.phase!=="building")return[a,n("The round is over. Join your cities and your marker.")];let i=[n("That is a whole turn."),n("Lay one more rail, or stop here with Continue."),n("Lay two rails, or one over a river or mountain.")];return[a,i[t]]}var fe={width:340,margin:14,lane:15};function Wa(e,{scores:t,ending_score:s},o){let r=e.options.title==="transamerica"?e.options.starting_points:0,a=Math.min(0,...t),i=p=>fe.margin+(r-p)/(r-a)*(fe.width-2*fe.margin),c=Math.ceil((r-a)/17),m=Array.from({length:r-a+1},(p,f)=>a+f),u=fe.lane*t.length+8,d=t.map((p,f)=>`${N(e,f)} ${p}`).join(", ");return l`
    <svg
      class="score-track"
      viewBox="0 0 ${fe.width} ${u+15}"
      role="img"
      aria-label=${n("Scores: {scores}. The game ends at {end}.",{scores:d,end:s})}
    >
      <rect
        class="out"
        x=${i(s)}
        width=${fe.width-i(s)}
        height=${u}
      />
      <path class="buffers" d="M${i(s)} 0V${u}" />
      ${m.filter(p=>p%c===0).map(p=>A`
            <path class="mark" d="M${i(p)} 0V${u}" />
            <text class="figure" x=${i(p)} y=${u+8}>${p}</text>
          `)}
      ${t.map((p,f)=>{let w=fe.lane*f+11;return A`<g class="token seat-${f}">
          <path class="slide" d="M${i(p+o[f])} ${w}H${i(p)}" />
          <circle cx=${i(p)} cy=${w} r="8" /><text x=${i(p)} y=${w}>${Oe(f)}</text>
        </g>`})}
    </svg>
  `}function ja(e,t){let s=it(e),o=c=>t.flatMap(m=>m.type===c?[m.data.edge]:[]),[r,a]=[o("rail_placed"),o("completion_rail_placed")];return[...t.flatMap(c=>c.type==="marker_placed"?c.data.point:[]).map(c=>n("put a marker {where}",{where:pn(s,[c])})),...r.length?[v("laid a rail {where}","laid {count} rails {where}",r.length,{where:pn(s,r.flat())})]:[],...a.length?[v("added a missing rail","added {count} missing rails",a.length)]:[]]}function Ha(e,t,s){switch(t.type){case"round_started":return n("Round {round} began.",{round:t.data.round});case"round_ended":return t.data.finishers.length?n("The round ended: {names} joined all five cities.",{names:Se(s,t.data.finishers)}):n("The round ended: the rails ran out.");case"round_scored":{let{round:o,points_lost:r}=t.data.last_round,a=r.map((i,c)=>mo(s,c,i));return n("Round {round} was scored: {losses}.",{round:o,losses:q(a)})}default:return}}function mo(e,t,s){if(t===e.you)return s?v("You lost {count} point","You lost {count} points",s):n("You lost nothing");let o=N(e,t);return s?v("{name} lost {count} point","{name} lost {count} points",s,{name:o}):n("{name} lost nothing",{name:o})}function Ga(e,t){let s=it(e),o=t.find(a=>a.type==="place_marker");if(o)return n("a marker {where}",{where:pn(s,[o.point])});let r=t.flatMap(a=>a.type==="place_rail"?[a.edge]:[]);return r.length?v("a rail {where}","{count} rails {where}",r.length,{where:pn(s,r.flat())}):n("no more rails")}function pn({cities:e,spots:t,nearestCity:s},o){let r=e.filter(({point:c})=>o.includes(c)),a=new Set(o).size<o.length||o.length<=2;if(r.length&&(a||r.length>1))return n("at {cities}",{cities:q(r.map(({name:c})=>c))});let i=a?o.slice(-1):o.filter((c,m)=>m%2);return n("near {cities}",{cities:q([...new Set(i.map(c=>s(t[c]).name))])})}function fn(e,t,s,o,r){let a=s.last_round;if(!a)return h;let i=new Set(a.rails.map(({edge:u})=>ft(u))),c=a.points_lost.map((u,d)=>{let p=mo(t,d,u),f=[bt(d),l`<b class=${u?"lost":"gained"}>${u?`−${u}`:M("check")}</b>`];return x(ke(f,p),()=>r?.(d),{kind:"loss",pressed:d===o,disabled:!r})}),m=a.points_lost[o]?a.markers[o]:e.citiesOf(a.cities[o])[0].point;return l`
    <section class="round-end" aria-label=${n("Round {round}",{round:a.round})}>
      <div class="losses">${c}</div>
      <p class="sum" role="status">
        <b><bdi>${N(t,o)}</bdi></b> ${$l(a.completions[o].map(e.edge))}
      </p>
      ${Na(e,a.cities[o],pe(e,i,m))}
      ${Wa(t,s,a.points_lost)}
    </section>
  `}function $l(e){if(!e.length)return l`<span>${n("No rail is missing.")}</span>`;let t=[1,2].flatMap(o=>{let r=e.filter(a=>a.cost===o).length;return r?l`${r} × <span class="coin ${o>1?"costly":""}">${o}</span>`:[]}),s=e.reduce((o,{cost:r})=>o+r,0);return l`<span>
    ${n("Missing rails:")} ${t[0]} ${t[1]?l`+ ${t[1]}`:h} = <b>${s}</b>
  </span>`}var oe=({last_round:e,round:t})=>e?.round===t,cs=({you:e},{points_lost:t})=>e!==null&&t[e]?e:t.indexOf(Math.max(...t));function ls(e,t,{draft:s,isOpen:o}={}){let{game:r,state:a,secrets:i,verdict:c}=t,m=it(e);if(oe(a)&&a.last_round)return uo(e,r,a.last_round,cs(r,a.last_round));let u=a.cities??(i?.title==="transamerica"?i.cities:null),d=c?.seat??r.you,p=u?.[d??-1]??a.my_cities,f=dn(a,d),w=pe(m,f,a.markers[d??-1]??null),$=m.edges.filter(({id:_,between:D})=>f.has(_)&&w.has(D[0])),g=a.completion_rails.filter(({seat:_})=>_===d||d===null),[T,O]=[c?.played,c?.better].map(_=>bl(m,_??[])),Y=s?.rails??[],k=o&&s?s.openEdges:[],I=A`
    ${oo(m)} ${Ut("network",$)} ${Ia(k)}
    ${kl(m,t)} ${Ua(m,r,g,"missing")}
    ${as(d??0,Y,s?.isPlan?"planned":"staged")}
    ${qa(m,r,p,c?null:u)} ${_l(m,t)}
    ${Y.map((_,D)=>s?.isPlan?Me(S(_),D+1,"step"):_.cost>1||a.phase==="completing"?ro(_):null)}
    ${s?.marker?ln(m.spots[s.marker],d??0,"staged"):null}
    ${Gs(T,O)}
  `,j=[...a.rails,...g].map(({edge:_})=>m.edge(_)),b=v("The board in round {round}, with {count} rail.","The board in round {round}, with {count} rails.",a.rails.length,{round:a.round}),L=Fa(m,I,p,[...j,...Y,...T,...O],[...a.markers,s?.marker]);return{...L,names:[...Fs(T,O),...L.names],openings:Ht(k,no),description:b,chapter:`building-${a.round}-${c?.version}`,focus:[...T,...O].flatMap(({from:_,to:D})=>[_,D])}}function uo(e,t,s,o){let r=it(e),a=s.completions[o].map(r.edge),i=s.rails.map(({edge:d})=>r.edge(d)),c=s.cities.map((d,p)=>p===o?d:[]),m=A`
    ${oo(r)} ${Ut("finished-rails",i)} ${as(o,a,"missing")}
    ${qa(r,t,[],c)} ${ln(r.spots[s.markers[o]],o)}
    ${a.map(ro)}
  `,u=Fa(r,m,c[o],[...i,...a],[s.markers[o]]);return{...u,keepClear:[...u.keepClear,...Ht(a.map(d=>le(S(d))),32)],description:n("The board after round {round}, with missing rails. Player: {name}.",{round:s.round,name:N(t,o)}),names:u.names.filter(({wanted:d})=>d),chapter:`scored-${o}`,focus:a.flatMap(({from:d,to:p})=>[d,p])}}var Fa=({map:e,ground:t,cities:s,spots:o},r,a,i,c)=>({map:e,ground:t,drawing:r,cityRadius:Aa,names:s.map(({id:m,at:u,name:d})=>({at:u,text:d,wanted:a.includes(m)})),keepClear:[...Ht(i,no),...Ht(c.flatMap(m=>m?le(o[m]):[]),18)],betterClear:Ht(t.links.filter(vl).map(m=>le(S(m))),12),targets:[]}),vl=e=>e.cost>1;function bl({spots:e,edgeById:t},s){let{marker:o,rails:r}=ct(s);return o?[le(e[o])]:r.map(a=>t[a])}function kl(e,{game:t,state:s,news:o}){let r=o.slice(o.findLastIndex(({event:c})=>c.type==="round_started")+1),a=new Map(r.flatMap(({event:c,delay:m})=>c.type==="rail_placed"?[[ft(c.data.edge),m]]:[])),i=({edge:c})=>a.has(ft(c));return[Ua(e,t,s.rails.filter(c=>!i(c))),gt(s.rails.filter(i),({edge:c})=>ft(c),({edge:c,seat:m})=>Ea(m,e.edge(c),a.get(ft(c))??0))]}var Ua=(e,t,s,o)=>t.seats.map(({seat:r})=>{let a=s.filter(i=>i.seat===r);return as(r,a.map(({edge:i})=>e.edge(i)),o)}),qa=(e,t,s,o)=>e.cities.map(r=>{let a=o?.findIndex(c=>c.includes(r.id))??-1,i=r.min_players<=t.seats.length;return a<0?ao(r,{isDealt:i,isWanted:s.includes(r.id)}):ao(r,{isDealt:i,isWanted:!0,seat:a})}),_l=({spots:e},{state:t,news:s})=>t.markers.map((o,r)=>{if(!o)return null;let a=s.findLast(({event:c})=>c.type==="marker_placed"&&c.seat===r),i=ln(e[o],r);return a?Ie(a.delay,e[o],i):i});var gn=class{#t={version:0,text:""};#e=!1;#s=null;constructor(t,s){this.shown=t,this.map=s;let o=()=>["markers","building"].includes(this.#n?.phase)?this.#n.round:null;this.planning=new De(t,o)}scene(t){let{shown:s,map:o}=this,r=this.#r;if(r)return uo(o,s.game,r,this.#h(r));let a={game:s.game,state:this.#n,news:t},i=this.#i;return!i||!this.#o?ls(o,a,{draft:i}):{...ls(o,a,{draft:i,isOpen:!0}),targets:Pa(i),choose:(c,m)=>{let u=i.lattice.cities.find(d=>d.at===m);c?this.#a(i.toggled(c)):u&&!i.network.has(u.point)?this.#d(i,u):this.#l(Da(i))}}}dock(){let{shown:t}=this,s=this.#r;if(s)return this.#f(s);let o=this.#i,{cities:r}=this.#n,a=r?mn(it(this.map),t.game,r):h;if(!o)return[Be(t),a,l`<div class="actions">${this.#m()}</div>`];let[i,c]=this.#p(o);return l`
      ${this.planning.stoppedNote(this.#c)} ${i}
      ${La(o,m=>this.#d(o,m))}
      <div class="actions">${c}</div>
    `}get#n(){return this.shown.game.state}get#o(){return!this.shown.isSending&&(this.planning.isOpen||this.shown.isMyTurn)}get#r(){let[t,{game:s,isPlaying:o,drafts:r}]=[this.#n,this.shown],{last_round:a}=t;if((this.shown.isMyTurn||oe(t))&&(this.#e=!1),oe(t)||this.#e)return a;let i=a&&a.round>(r.get("round-seen")??0),c=s.options.title==="transamerica"&&s.options.confirm_rounds,m=o&&t.markers[s.you??0]===null;return i&&m&&!c?a:null}get#i(){let{game:t,isMyTurn:s,isPlaying:o,staged:r}=this.shown;if(t.you===null||!o)return;let a=this.planning.isOpen||!s,i=a?ct(this.planning.steps):r??ct([]);return new is(it(this.map),this.#n,t.you,i,a)}#a=(t,s="")=>{let{shown:o,planning:r}=this;r.isOpen?r.steps=this.#u(t):o.staged=t,this.#l(s)};#u({marker:t,rails:s}){let[o,{steps:r}]=[it(this.map),this.planning],a=m=>new is(o,this.#n,this.shown.game.you??0,m,!0),i=a(ct(r)).start===null,c=a({marker:t,rails:i?ct(r).rails:s});return c.start===null?r.filter(({type:m})=>m==="place_rail"):c.steps}#l(t){this.#t={version:this.shown.game.version,text:t}}#d(t,s){if(!this.#o||this.shown.guidance!==null||t.network.has(s.point))return Gt([s.at]);let o=t.towards(s.point),r=o.marker===t.marker&&o.rails.length===t.rails.length;this.#a(o,r?n("No more of the way to {city} fits in this turn.",{city:s.name}):"");let a=t.lattice.edgeById[o.rails[o.rails.length-1]];return Gt([a?.to??s.at])}#c=t=>{let s=t.type==="place_marker"?this.#n.markers.indexOf(t.point):-1;return s<0?void 0:n("{name} put a marker on your point.",{name:N(this.shown.game,s)})};#p(t){let{shown:s,planning:o}=this,r=this.#t.version===s.game.version?this.#t.text:"";if(o.isOpen){let i=t.start?0:ct(o.steps).rails.length,c=t.start?n("Tap lines or cities in order. They are built on your turns."):i?n("Tap a point for your marker. The rails that it touches are kept."):n("Tap a point for your marker, and then lines in order."),m=v("Your plan: {count} rail","Your plan: {count} rails",t.rails.length+i);return o.controls(m,r||c,t.steps,{isSound:!i,isRemark:r!==""})}let a=o.button();return s.isMyTurn?Ya(s,t,{remark:r,planButton:a,stage:this.#a}):[Be(s),[a,ne(s),this.#m(),ns(s)]]}#m(){return this.#n.last_round&&this.shown.game.status==="running"?tt("history",n("Last round"),()=>this.#e=!0):h}#h(t){return this.#s?.round===t.round?this.#s.seat:cs(this.shown.game,t)}#f(t){let[{shown:s},o,{round:r}]=[this,this.#n,t],a=f=>this.#s={round:r,seat:f},i=fn(it(this.map),s.game,o,this.#h(t),a);if(s.game.status!=="running")return l`<h3>${n("The last round")}</h3>
        ${i}`;let c=()=>{s.drafts.set("round-seen",r),this.#e=!1,s.settle()},m=s.game.you===null?null:t.points_lost[s.game.you],u=m?v("You lose {count} point for your missing rails.","You lose {count} points for your missing rails.",m):m===0?n("You joined all five cities, and lose nothing!"):"",d=oe(o)&&!s.isMyTurn,p=oe(o)?se(s,n("Next round"),[{type:"confirm_round"}],"primary push"):x(n("Continue"),c,{kind:"primary push",disabled:s.isBusy});return l`
      ${d?Be(s):xt(s,n("Round {round} is over",{round:r}),u)}
      ${i}
      <div class="actions">
        <small>${n("Tap a player to see their rails.")}</small
        >${d?ns(s):p}
      </div>
    `}};var Ka=()=>l`
  <p>
    ${n("Two to six players build one railway. You want it to join your five secret cities, and you may use anyone's rails to do it. Everyone starts with 13 points, and only ever loses them.")}
  </p>
  <h2>${n("A round")}</h2>
  <ol>
    ${Bt(n("Cities."),n("You get five, one of each colour. Nobody else has any of them. Small, faded cities are dealt only with four or more players."))}
    ${Bt(n("Markers."),n("In turn, each player puts a marker on a free point."))}
    ${Bt(n("Rails."),n("On your turn, lay one or two plain rails, or one costly rail. A line is costly if it has a bridge or a mountain on it."))}
    ${Bt(n("The end."),n("The round stops the moment that anyone's five cities are joined."))}
  </ol>
  <h2>${n("Where you can build")}</h2>
  <p>
    ${n("A rail must touch your network: your marker, and all that rails join to it. On the board it is edged in gold. Once it meets a rival's, you both build from the whole of it. So let others lay the rails that you need, and try not to lay theirs.")}
  </p>
  <h2>${n("Scoring")}</h2>
  <p>
    ${n("Whoever is not joined loses a point for each plain rail, and two for each costly one, that they still need to join their cities and their marker. The server finds the cheapest way, unless the table has chosen to lay them by hand.")}
  </p>
  <p>
    ${n("When someone is down to 0, or the table's last round has been played, the most points win. Equal scores share a place.")}
  </p>
  <h2>${n("The published rules")}</h2>
  <p>${n("A table that plays by them has two more:")}</p>
  <ul>
    <li>${n("A round also ends when 84 rails are down.")}</li>
    <li>
      ${n("If the lowest score after round two is 4 or more, a barrier is set 3 below it, and the game ends when anyone falls that far.")}
    </li>
  </ul>
`;var Va={play:(e,t)=>new gn(e,t),scene:ls,rules:Ka,lesson:Ba,deeds:ja,milestone:Ha,turnInWords:Ga,details(e,{game:t,state:s,secrets:o}){if(oe(s)&&s.last_round)return fn(it(e),t,s,cs(t,s.last_round));let r=t.seats.map(({seat:i})=>i===t.you?s.my_cities:[]),a=o?.title==="transamerica"?o.cities:s.cities??r;return mn(it(e),t,a)},figures:(e,{scores:t},s)=>l`<b>${t[s]}</b> <span class="unit">${v("point","points",t[s])}</span>`,resultColumns:(e,{scores:t})=>[{heading:n("Points"),cells:t}]};var re={transamerica:Va,"first-journey":Oa};var Za=({take_back:e,seats:t})=>JSON.stringify([e,t.map(s=>s.wants_to_cancel)]),He=class{plan={status:"none",steps:[]};isSending=!1;listeners=[];secrets=null;guidance=null;hintAwaitedAt=null;#t=0;constructor(t,s,o,r){this.game=t,this.events=s,this.signal=o,this.drafts=r,this.where={game_id:t.id}}get mySeat(){return this.game.you===null?null:this.game.seats[this.game.you]}get isPlaying(){return this.game.status==="running"&&this.mySeat?.status==="playing"}get hasCompany(){let t=this.game.seats.filter(({seat:s})=>s!==this.game.you);return this.mySeat!==null&&t.some(({username:s,bot_level:o})=>s||!o)}get isMyTurn(){return this.game.legal_actions.length>0}get isBusy(){return this.isSending||this.#t!==0}get plannedSteps(){return this.plan.status==="active"?this.plan.steps:[]}get staged(){let t=this.drafts.get("turn");return t?.version===this.game.version?t.staged:void 0}set staged(t){this.drafts.set("turn",t&&{version:this.game.version,staged:t})}accept(t){if(t.last_event_seq<this.game.last_event_seq)return;let s=t.version!==this.game.version||t.status!==this.game.status,o=Za(t)!==Za(this.game);this.game=t,s&&(this.staged=void 0),(s||o)&&this.settle(),E()}settle(){clearTimeout(this.#t),this.#t=setTimeout(()=>{this.#t=0,E()},450)}async sendTurn(t){}async setPlan(t){}};var Tl=1100,yn=class extends He{#t=-1;constructor(t,s,o,r){super(Ol(t),[],r,new Map),this.positions=t.positions,this.lesson=s,this.guidance="";do this.#s();while(!this.game.result&&(this.step<o||!this.isMyTurn))}get step(){return this.positions.slice(0,this.#t).filter(({taught:t})=>t.length).length}get taught(){return this.positions[this.#t].taught}async sendTurn(t){let s=o=>JSON.stringify([this.lesson.targetsOf(o),o.map(r=>"tickets"in r?r:r.type)]);if(s(t)!==s(this.taught))return this.staged=void 0,V(n("That is allowed in a real game. For now, do as the guide says."));this.#s(),this.#e()}async#e(){for(;!this.isMyTurn&&!this.game.result;){if(await Ct(Tl),this.signal.aborted)return;this.#s()}}#s(){let{taught:t,events:s,secrets:o=null,...r}=this.positions[++this.#t],a=this.#t+1,i=this.positions[this.#t-1]?.taught.length?"player":"bot";for(let c of s)this.events.push({...c,seq:this.events.length+1,version:a,by:i});this.secrets=o,this.accept({...this.game,...r,version:a,last_event_seq:this.events.length,status:r.result?"finished":"running",legal_actions:t})}};function Ol({options:e}){let t=[null,"easy"].map((o,r)=>({seat:r,bot_level:o,status:"playing",last_turn_seq:0}));return{title:e.title,options:e,seats:t,you:0,last_event_seq:0,annulled_reason:null}}async function Ja({params:{title:e},query:t,signal:s}){if(!Object.hasOwn(re,e))return Rt(404);let o=re[e],{lesson:r}=o,[a,i,c]=await Promise.all([U(),vs(`recordings/${e}.json`),y("GET /v1/titles/{title}/maps/{map}",{title:e,map:r.map}),Ws({title:e,key:r.map})]);if(!i)throw gs();let m=a.find(k=>k.key===e),u=new yn(i,r,Number(t.get("step")),s),[d,p]=[o.play(u,c),new Ne(u,o,c)],f=t.has("step"),w=!1;function $(k){let b=(f?r.targetsOf(u.taught):[]).flatMap(_=>k.targets.find(D=>D.id===_)??[]).find(({chosen:_})=>!_);return{...k,targets:b?[b]:[],choose:_=>{w=!_&&!!b,_&&k.choose?.(_)},beacon:b&&S(b)}}function g(k,I){if(!u.isMyTurn)return n("Now it is the bot's turn. Watch the board.");if(w&&!k)return n("Tap inside the blue ring.");let[j,b]=r.steps[u.step];return k&&I?b??j:j}let T=()=>l`
    <h2>${n("Learn by playing")}</h2>
    <p class="guide">${r.welcome}</p>
    <div class="actions">
      ${x(n("Start"),()=>f=!0,{kind:"primary push"})}
    </div>
  `,O=()=>l`
    <section class="ending won">
      <h2 role="status">${M("trophy")}${n("You won")}</h2>
    </section>
    <p class="guide">${r.farewell}</p>
    ${d.dock()}
    <div class="actions closing">
      <a class="button" href="/rules/${e}">${n("Rules")}</a>
      ${x(n("Play a real game"),()=>es(m,"easy"),{kind:"primary push",disabled:u.isBusy})}
    </div>
  `;function Y(){let{game:k,step:I}=u,j=$(d.scene(p.news)),b=!j.beacon;u.guidance=g(b,r.targetsOf(u.taught).length>0),f&&!s.aborted&&location.search!==`?step=${I}`&&history.replaceState(history.state,"",`?step=${I}`);let L=r.steps.length,_=l`<small class="progress"
      >${n("{number} of {total}",{number:Math.min(I+1,L),total:L})}</small
    >`;return l`
      <div class="table lesson ${b?"ready":""} ${k.result?"over":""}">
        ${Ce("/",n("Leave the lesson"),Zt(m),"",_)}
        ${Le(k,k.state,k.waiting_on,o)} ${p.view()} ${Pe(j)}
        <section class="dock" aria-label=${n("Your move")}>
          ${k.result?O():f?d.dock():T()}
        </section>
        ${d.overlay?.()}
      </div>
    `}return{title:n("Learn {title}",{title:m.name}),fullScreen:!0,view:Y}}var lt=e=>async t=>(await ws("later-pages",Sl))[e](t);async function Sl(){let e=await fetch($s("built/later-pages.js")).catch(()=>null);if(!e?.ok||!await e.blob().catch(()=>null))throw gs();let t=e.headers.get("Cache-Control")==="no-store",s=performance.getEntriesByType("navigation")[0]?.name===location.href;return t&&!s&&await new Promise(()=>location.reload()),import("./later-pages.js")}async function za({signal:e}){let[t,s]=await Promise.all([U(),P()?Al(e):null]);return s?.current.length||s?.past.items.length||s?.calls.length?{title:n("My games"),view:()=>Il(t,s)}:{title:n("Play"),view:()=>Ml(t)}}async function Al(e){await G.whenKnown(),G.whenAnyComes(wt,e);let[t,s,o]=await Promise.all([F("GET /v1/games",{stage:"current"}),Ke("GET /v1/games",{stage:"past",limit:5}),kr()]),r=({seats:u,you:d})=>u[d??-1].deadline??"9",a=t.filter(dr);a.sort((u,d)=>r(u).localeCompare(r(d)));let i=t.filter(u=>Cs(u).needsMe),c=t.filter(({status:u})=>u==="running"),m=[...new Set([...a,...i,...c,...t])];return{myTurn:a,current:m,past:s,calls:o}}function Ml(e){let t=Z("You need no account to play. Have one? <link>Sign in</link>.",{link:s=>l`<a href="/sign-in">${s}</a>`});return l`
    <header class="hero">
      <h1>${n("All aboard")}</h1>
      <p>
        ${n("Two railway games, against bots or friends. Play in one sitting, or a turn a day.")}
      </p>
    </header>
    ${qn(e,[])} ${P()?h:l`<p class="centred faint">${t}</p>`}
  `}var Il=(e,{myTurn:t,current:s,past:o,calls:r})=>l`
  <header class="heading">
    <h1>${n("My games")}</h1>
    <a class="button ${t.length?"":"primary"}" href="/new"
      >${M("plus")}${n("New game")}</a
    >
  </header>
  ${t.length?El(t):h} ${_r(r)}
  ${Ae(s,e,n("You have no game on. Start one below."))}
  ${P()?.guest?l`<p class="note">
          <span>${n("You are a guest, so only this device can reach your games.")}</span>
          <a class="button small" href=${Et("/sign-up")}>${n("Sign up to play anywhere")}</a>
        </p>`:h}
  ${o.items.length?l`<h2>${n("Past games")}</h2>
          ${Ae(o.items,e,"")}${Ze(o)}`:h}
  <h2>${n("Start a game")}</h2>
  ${qn(e,[...s,...o.items])}
`,El=e=>l`
  <a class="button primary first-turn" href="/games/${e[0].id}">
    <span class="lines">
      <b>${v("Take your turn","Take your turns",e.length)}</b>
      <span>${v("{count} game waits for you","{count} games wait for you",e.length)}</span>
    </span>
    ${M("chevron-right")}
  </a>
`;var Pl=["check_in_opened","pairings_ready","tournament_invited"],Qa={advanced:n("You went through to the next stage"),announced:n("A message from the organiser"),bye_given:n("You were given a round with no opponent"),deadline_changed:n("The round's deadline was moved"),eliminated:n("You were knocked out"),ladder_closed:n("This ladder was closed"),ladder_handed_over:n("This ladder was handed to you"),missed_check_in:n("You did not check in, and lost your place"),named_co_organiser:n("You were named a co-organiser"),place_given:n("You were given a place from the waiting list"),player_substituted:n("A substitute was brought in"),promoted:n("You moved up a division"),relegated:n("You moved down a division"),season_closed:n("A season has closed"),start_time_changed:n("The start was moved"),too_few_to_start:n("There were too few players to start"),tournament_cancelled:n("This tournament was cancelled"),tournament_finished:n("This tournament has finished"),tournament_handed_over:n("This tournament was handed to you"),tournament_won:n("You won"),withdrawn_as_absent:n("You missed your game, and were withdrawn")},ho=({type:e})=>Pl.includes(e),Xa=e=>[...new Set(e.flatMap(({type:t,text:s})=>s?[]:Qa[t]??[]))];async function ti({type:e},t){if(!t||!Cn(t))return{competition:t};let s=Pn(t)?e==="pairings_ready"&&!!await pr(t):t.progress?.next_round_paired;return{competition:t,hasPairings:s}}async function ei(e){let{ladder_id:t,tournament_id:s}=e,o=s?await y("GET /v1/tournaments/{tournament_id}",{tournament_id:s}):await y("GET /v1/ladders/{ladder_id}",{ladder_id:t??""});return ti(e,o)}async function si(e){let t=e.filter(({game_id:a})=>!a),s=await Promise.all([t.some(a=>a.ladder_id)?F("GET /v1/ladders",{mine:!0}):[],t.some(a=>a.tournament_id)?F("GET /v1/tournaments",{mine:!0}):[]]),o=({ladder_id:a,tournament_id:i})=>s.flat().find(({id:c})=>c===(a??i)),r=await Promise.all(t.map(a=>ti(a,o(a))));return a=>r[t.indexOf(a)]??{}}function wn(e,t){let{competition:s}=t,o=qt(e)??void 0,r=Kt(e)===o?Ll(t):Cl(t),a=!s&&e.type==="ladder_closed",i=s&&Cn(s)?Kt(e):o;return{heading:r||Nl(e,s?.you),needsMe:!!r,page:a?void 0:i}}var Cl=({hasPairings:e})=>e&&n("The next pairings are ready");function Ll({competition:e}){if(!e?.you)return"";let t=e.you.status==="invited";if(Pn(e))return t&&n("You are invited to this ladder");if(t)return n("You are invited to this tournament");let{check_in_open:s,you:o}=e;return s&&ms(o)&&!o.checked_in&&n("Check in now, or lose your place")}var ms=e=>["active","paused","waiting"].includes(e?.status??"");function Nl({type:e},t){switch(e){case"ladder_invited":return ms(t)?n("You have joined this ladder"):n("An invitation is closed");case"tournament_invited":return ms(t)?n("You have joined this tournament"):n("An invitation is closed");case"ladder_removed":return ms(t)?n("You are back in this ladder"):n("You were removed from this ladder");case"tournament_removed":return ms(t)?n("You are back in this tournament"):n("You were removed from this tournament");case"membership_paused":return t?.status==="paused"?n("You are paused in this ladder"):n("Your pause has ended");case"check_in_opened":return t&&"checked_in"in t&&t.checked_in?n("You have checked in"):n("There is no need to check in now");case"pairings_ready":return n("No pairings are waiting now");default:return Qa[e]??n("There is news")}}var ni=140,ri={cancel_declined:n("An offer to cancel was declined."),challenged:n("You were challenged to this game."),forfeited:n("A player forfeited on time."),message_sent:n("A message was sent in the chat."),paired:n("The ladder started this game."),plan_stopped:n("Your plan was stopped."),resigned:n("A player resigned."),round_scored:n("A round was scored."),take_back_declined:n("A take-back was declined."),timed_out:n("Your time ran out, so a bot took your turn."),rival_timed_out:n("A player's time ran out, so a bot took their turn."),turns_taken_back:n("A turn was taken back."),vacation_spent:n("A day of vacation saved you from a time-out.")};function po({type:e,text:t}){return t?e==="announced"?n("The organiser writes: {text}",{text:t}):ee(e,t):""}function ai(e,t){let s=new Set(e.map(({type:i})=>i));s.has("player_forfeited")&&s.delete("forfeited");let o=t.seats[t.you??-1],r=t.status==="running"&&o?.status==="playing",a=v("One more time-out will forfeit the game.","{count} more time-outs will forfeit the game.",t.time_outs_to_forfeit-(o?.time_outs??0));return[...s].flatMap(i=>[ri[i],i==="timed_out"&&r&&a]).filter(Boolean).join(" ")}var oi={challenged:n("You have been challenged."),deadline_near:n("Your time is running out."),invited:n("You are invited to a game."),ladder_invited:n("You are invited to a ladder."),paired:n("A ladder game has started."),take_back_asked:n("A player asks to take back their turn."),timed_out:ri.timed_out,vacation_ended:n("Your vacation has ended, and a game waits for you.")};async function ii(e){let t=e.tournament_name??e.ladder_name;if(oi[e.type]||!t)return oi[e.type];let s=e.text?Bl(po(e)):await Rl(e);return s&&n("{name}: {news}",{name:t,news:s})}async function Rl(e){if(e.type==="round_started")return n("Your next game has started.");if(e.game_id||!(e.tournament_id||ho(e)))return"";let{heading:t,needsMe:s}=wn(e,await ei(e));return s||!ho(e)?t:""}function Bl(e){let t=[...e];return t.length>ni?`${t.slice(0,ni).join("")}…`:e}var Yl=40,Dl=5,ci=100,li=0;async function mi({signal:e,isReload:t}){if(!P())return Rt(401);await G.whenKnown(),G.whenAnyComes(wt,e);let[s,o]=await Promise.all([y("GET /v1/me/overview",{}),U()]),r=Number(s.last_notification_id);t||(li=r-s.unread_notifications);let a=String(Math.max(0,r-ve)),{items:i}=await y("GET /v1/me/notifications",{after:a,limit:ve}),c=Wl(i),[m,u]=await Promise.all([jl(c),si(c.map(({latest:p})=>p))]);!e.aborted&&i.some(({read:p})=>!p)&&G.markRead(c[0].latest.id);function d(p){let f=m.get(p.game_id??""),w=p.ladder_name??p.tournament_name;if(f){let{text:$,needsMe:g}=Cs(f);return{heading:$,subject:Hl(f,o,w),page:Kt(p),needsMe:g}}return p.game_id&&w?{heading:n("You no longer have this seat"),subject:w,page:qt(p)??void 0}:p.game_id?{heading:n("You gave up your seat"),subject:n("A private table")}:p.type==="server_restored"?{heading:n("The server was restored"),subject:n("Recent turns may be lost")}:{...wn(p,u(p)),subject:w??""}}return{title:n("Inbox"),view:()=>l`
      <header class="heading">
        <h1>${n("Inbox")}</h1>
        <a class="button" href="/settings/notifications">${n("Notifications")}</a>
      </header>
      ${ht(c,p=>Gl(p,d(p.latest),m.get(p.latest.game_id??"")),n("Nothing yet. Turns, invitations and results will show here."))}
    `}}function Wl(e){let t=new Map;for(let s of e.toReversed()){let o=Kt(s),r=t.get(o)??{id:o,latest:s,fresh:[]};Number(s.id)>li&&r.fresh.unshift(s),t.set(o,r)}return[...t.values()].filter(({fresh:s},o)=>s.length||o<Yl)}async function jl(e){let t=e.flatMap(({latest:r})=>r.game_id??[]),s=[];for(;t.length;){let r=t.splice(0,ci).join();s.push(y("GET /v1/games",{ids:r,limit:ci}))}let o=(await Promise.all(s)).flatMap(({items:r})=>r);return new Map(o.map(r=>[r.id,r]))}function Hl(e,t,s){let[o,r]=[_e(t,e.title),er(e)];return s?n("{title} with {names}, in {competition}",{title:o,names:r,competition:s}):r?n("{title} with {names}",{title:o,names:r}):o}function Gl({latest:e,fresh:t},{heading:s,subject:o,page:r,needsMe:a},i){let c=t.length?t:[e],m=[...i?[ai(c,i)]:Xa(c).filter(d=>d!==s),...c.map(po).filter(Boolean).slice(-Dl)],u=l`
    <span class="lines">
      <b class=${a?"call":h}>${s}</b>
      <small>${o}</small>
      ${m.filter(Boolean).map(d=>l`<small class="told said" .textContent=${d}></small>`)}
    </span>
    <span class="lines end">
      ${t.length?l`<span class="pill bright">${n("New")}</span>`:h}
      <small>${Te(e.at)}</small>
    </span>
  `;return r?l`<a class="row" href=${r}>${u}</a>`:l`<div class="row">${u}</div>`}async function ui({query:e}){let t=new fr(await U(),e.get("title")),s=e.get("invite"),o=[{choice:s?"invite":"open"}],r=()=>o.slice(0,t.title.max_players-1);function a(m,u){let d=u+1,p=[z("open",yt()?n("Anyone in my groups"):n("Anyone with the link")),z("invite",n("A player by name")),...t.title.bot_levels.map($=>z($,tr($)))],f=$=>{m.choice=$,E()},w=()=>o=r().filter($=>$!==m);return l`
      <div class="seat-fields">
        ${bt(d)}
        <div class="stack">
          ${zt(n("Player {number}",{number:d+1}),`seats.${d}.kind`,p,{value:m.choice,onChange:f})}
          ${m.choice==="invite"?Dt(n("Their username"),`seats.${d}.username`,{value:u?null:s}):h}
        </div>
        ${r().length>=t.title.min_players?J("x",n("Remove player {number}",{number:d+1}),w):h}
      </div>
    `}async function i(m){let u=r().map(({choice:f},w)=>f==="invite"?{kind:f,username:m.text(`seats.${w+1}.username`)}:f==="open"?{kind:f}:{kind:"bot",level:f}),d={title:t.title.key,seats:[{kind:"me"},...u],options:gr(t.title,m),clock:wr(m),visibility:m.isOn("public")?"public":"private",chat:m.isOn("chat")};await Lt();let p=await y("POST /v1/games",{},d);await X(`/games/${p.id}`)}let c=()=>l`
    ${t.titleField()}
    <fieldset>
      <legend>${n("Your rivals")}</legend>
      ${gt(r(),m=>m,a)}
      ${r().length<t.title.max_players-1?x(n("Add a player"),()=>o=[...r(),{choice:"normal"}],{kind:"quiet",icon:"plus"}):h}
    </fieldset>
    ${t.optionFields("presets")} ${yr()} ${Fl(e.has("public"))}
    ${kt(n("Allow chat"),"chat",{on:!0})}
  `;return{title:n("New game"),view:()=>l`
      <div class="narrow stack">
        <h1>${n("New game")}</h1>
        ${K(c(),n("Create game"),i,{kind:"card long"})}
      </div>
    `}}function Fl(e){if(yt()){let s=n("They will find it under Tables. Nobody else can see your games.");return kt(n("Show it to my groups"),"public",{on:!0,hint:s})}let t=n("List it under Tables, where anyone can watch it or take a free seat. Left off, only those you invite or send the link to can join, and nobody can watch.");return kt(n("Public"),"public",{on:e,hint:t})}async function di({params:e}){let[t,s,o]=await Promise.all([y("GET /v1/players/{username}",{username:e.username}),U(),P()?F("GET /v1/me/blocks",{}):[]]),{username:r,account_id:a,away_until:i}=t,c={date:rt(t.created_at)},u=o.some(g=>g.account_id===a)?$t(n("Unblock"),()=>y("DELETE /v1/me/blocks/{username}",{username:r})):$t(n("Block"),()=>y("PUT /v1/me/blocks/{username}",{username:r})),d=l`<div class="actions">
    <a class="button primary" href="/new?${new URLSearchParams({invite:r})}"
      >${n("Invite")}</a
    >
    ${P()?u:h}
  </div>`,p=({title:g,games:T,wins:O})=>l`
    <div class="row">
      ${xe(g,"thumbnail")}
      ${Ot(_e(s,g),v("Won {wins} of {count} game","Won {wins} of {count} games",T,{wins:O}))}
    </div>
  `,f=g=>l`
    <a class="row" href=${Lo(g.ladder_id,r)}>
      ${Ot(g.ladder_name,v("{count} game","{count} games",g.games))}<b
        >${hr(g)}</b
      >
    </a>
  `,w=g=>{let T=[g.season&&n("Season {number}",{number:g.season}),_e(s,g.title),v("{count} player","{count} players",g.players),rt(g.at)];return l`
      <a
        class="row"
        href="/tournaments/${g.tournament_id}${g.season?`?stage=${g.season}`:""}"
      >
        ${M("trophy")}
        ${Ot(l`<bdi>${g.tournament_name}</bdi>`,T.filter(Boolean).join(" · "))}
      </a>
    `},$=g=>l`
    <a class="row" href="/games/${g.game_id}">
      ${Ot(_e(s,g.title),rt(g.created_at))}
      <span>${n("{place} of {players}",{place:xs(g.rank),players:g.seats})}</span>
    </a>
  `;return{title:r,view:()=>l`
      <header class="heading">
        <div>
          <h1><bdi>${r}</bdi></h1>
          <p class="faint">
            ${t.bot_account?n("A program, playing since {date}.",c):n("Playing since {date}.",c)}
            ${i?n("On vacation until {date}.",{date:rt(i)}):""}
          </p>
        </div>
        ${a===P()?.id?h:d}
      </header>
      ${ht(t.records,p,n("No finished games yet."))}
      ${t.tournament_wins.length?l`<h2>${n("Tournaments won")}</h2>
              ${ht(t.tournament_wins,w,"")}`:h}
      ${t.ratings.length?l`<h2>${n("Ladders")}</h2>
              ${ht(t.ratings,f,"")}`:h}
      ${t.recent_games.length?l`<h2>${n("Recent games")}</h2>
              ${ht(t.recent_games,$,"")}`:h}
    `}}var hi=e=>l`<b>${e}</b>`;async function pi({params:e}){let t=(await U()).find(({key:s})=>s===e.title);return!t||!(t.key in re)?Rt(404):{title:n("How to play {title}",{title:t.name}),view:()=>l`
      <article class="card prose narrow">
        ${xe(t.key,"banner")}
        <h1>${t.name}</h1>
        <div class="actions">
          <a class="button primary" href="/learn/${t.key}">${n("Learn to play")}</a>
          ${x(n("Play a bot"),()=>es(t))}
        </div>
        ${re[t.key].rules()}
        <h2>${n("Taking a turn")}</h2>
        <p>
          ${n("Drag the board to move it, and pinch or scroll to zoom. With a keyboard, Tab to the board, move with the arrow keys or with N and P, choose with Enter, and zoom with + and −.")}
        </p>
        <p>
          ${Z("<b>Hint</b> shows what the coach would play, outside ladders. <b>Plan</b> lines up your next turns, which are then played for you while you are away.",{b:hi})}
        </p>
        <p>
          ${Z("<b>Take back</b> undoes your last turn, unless it showed something hidden. Bots allow it at once, and people are asked.",{b:hi})}
        </p>
        <p>
          ${n("Your clock runs only on your turn. If it runs out, a bot plays that turn, and the third time you forfeit. In a ladder the first time forfeits. A slow game spends your vacation first.")}
        </p>
      </article>
    `}}var Ul=[z("anyone",n("Anyone")),z("groups",n("Only people in my groups")),z("nobody",n("Nobody"))];async function fi(){let e=await y("GET /v1/me/privacy",{}),t=vt(async o=>{let r=o.text("invitations"),a=o.isOn("chat"),i={...r!==e.invitations&&{invitations:r},...a!==e.chat&&{chat:a}};await y("PATCH /v1/me/privacy",{},i),V(n("Saved."))}),s=[zt(n("Who may invite me"),"invitations",Ul.slice(yt()?1:0),{value:e.invitations,hint:n("To a game, a rematch, a ladder or a tournament. You can still join by yourself.")}),kt(n("Chat at tables"),"chat",{on:e.chat,hint:n("With this off, you send no messages and see none.")})];return()=>l`
    <section class="card">
      <h2>${n("Invitations and chat")}</h2>
      ${K(s,n("Save"),t)}
    </section>
  `}var gi=({guardian_group_name:e})=>l`
  <section class="card" aria-label=${n("Kid mode")}>
    <h2>${n("Kid mode is on")}</h2>
    <p>
      ${n("You play with bots and with the people in your groups, and you chat in set phrases. Strangers cannot see your profile or your games.")}
    </p>
    <p class="faint">
      ${e?n("Only a leader of {group}, or whoever runs this site, can turn it off.",{group:e}):n("Only whoever runs this site can turn it off.")}
    </p>
  </section>
`;var ql=[z("auto",n("As the device has it")),z("light",n("Light")),z("dark",n("Dark"))];async function yi(){let[e,t,{mail:s},{items:o}]=await Promise.all([$e(),F("GET /v1/me/blocks",{}),Nt(),y("GET /v1/me/revocations",{})]),r=e.kid?await y("GET /v1/me/privacy",{}):null,a=({username:i,created_at:c})=>l`
    <div class="row">
      ${Ot(i,n("Since {date}",{date:rt(c)}))}
      ${$t(n("Unblock"),()=>y("DELETE /v1/me/blocks/{username}",{username:i}),{kind:"small",label:n("Unblock {name}",{name:i})})}
    </div>
  `;return()=>l`
    <section class="card">
      <h2><bdi>${e.username}</bdi></h2>
      ${e.guest?l`<p>${n("You are a guest. Sign up or sign in, and your games come with you to any device.")}</p>`:h}
      <div class="actions">
        ${e.guest?l`<a class="button primary" href=${Et("/sign-up")}>${n("Sign up")}</a>
                <a class="button" href="/sign-in">${n("Sign in")}</a>`:x(n("Sign out"),()=>Wo().then(()=>X("/")))}
        <a class="button quiet" href=${fs(e.username)}>${n("My profile")}</a>
      </div>
      ${zt(n("Colours"),"theme",ql,{value:Dn(),onChange:Cr})}
    </section>
    ${r?gi(r):h} ${e.guest||e.kid?h:Kl(e,s)}
    ${e.guest?h:Vl(e,o[0])}
    <section class="card">
      <h2>${n("Blocked players")}</h2>
      ${ht(t,a,n("Nobody. A player's profile has the button, which hides their chat and invitations."))}
    </section>
    ${Jl(e,!r?.guardian_group_name)}
  `}function Kl({email:e,email_verified:t,pending_email:s},o){let r=s??(t?null:e)??"",a=vt(async d=>{await y("PUT /v1/me/email",{},{email:d.text("email")||null,password:d.exact("password")}),d.clear(),V(n("Saved."))}),i=async()=>{await y("POST /v1/me/email/resend",{}),V(o==="sent"?n("A new link is on its way."):n("The host has a new link for you."))},[c,m]=o==="sent"?[n("Open the link that was sent to {address}.",{address:r}),n("Send it again")]:[n("Ask the host for the link that confirms {address}.",{address:r}),n("Make a new link")],u=[Dt(n("Email address"),"email",{type:"email",value:s??e,optional:!0,autocomplete:"email"}),Qt("current",n("Your password"))];return l`
    <section class="card">
      <h2>${n("Email")}</h2>
      ${o==="sent"?h:l`<p class="faint">${n("This server sends no mail. If you forget your password, ask its host.")}</p>`}
      ${r&&o!=="none"?l`<p class="note">
              <span>${c}</span>
              ${x(m,i,{kind:"small"})}
            </p>`:h}
      ${K(u,n("Save address"),a,{button:""})}
    </section>
  `}function Vl({username:e},t){let s=vt(async r=>{await y("PUT /v1/me/password",{},{password:r.exact("password"),new_password:r.exact("new_password")}),r.clear(),V(n("Your password is changed, and your other devices are signed out."))}),o=[l`<input hidden autocomplete="username" value=${e} />`,Qt("current",n("Current password")),Qt("new",n("New password"),"new_password")];return l`<section class="card">
    <h2>${n("Password")}</h2>
    <p class="faint">
      ${n("Changing it signs out your other devices, and removes the tokens and webhooks that they made.")}
    </p>
    ${K(o,n("Change password"),s,{button:""})}
    ${t?Zl(t):h}
  </section>`}function Zl({at:e,devices:t,personal_tokens:s,webhooks:o,email_addresses:r}){let a={[n("Devices signed out")]:t,[n("Personal tokens revoked")]:s,[n("Webhooks removed")]:o,[n("Email addresses dropped")]:r},i=Object.entries(a).filter(([,m])=>m.length),c=([m,u])=>l`<div class="row">${Ot(m,q(u))}</div>`;return l`<h3>${n("Last changed on {date}",{date:rt(e)})}</h3>
    ${ht(i,c,n("There was nothing to revoke."))}`}function Jl({guest:e},t){let s={title:n("Delete your account?"),text:n("You resign your running games, and your name and messages go. Hand over any ladder or tournament that you organise first. This cannot be undone."),yes:n("Delete for good"),fields:e?void 0:Qt("current")},o=async r=>{await jo(r.exact("password")||null),await X("/")};return l`
    <section class="card">
      <h2>${n("Your data")}</h2>
      <div class="actions">
        ${x(n("Download it all"),()=>cr(ys("GET /v1/me/export",{}),"trunkline.json"),{icon:"download"})}
        ${t?x(n("Delete account"),()=>_t(s,o)):h}
      </div>
    </section>
  `}async function $i(e){let[{mail:t,types:s},o,r]=await Promise.all([Nt(),$r(null),$e()]);Vt(e);let a=o.find(({id:w})=>w===Bs()),i=o.find(({kind:w})=>w==="email"),c=t!=="sent",m={enable:Ar,on:n("Turn on push"),off:n("Turn off push")},u={enable:()=>i?go(i,{active:!0}):y("POST /v1/me/channels",{},{kind:"email"}),on:n("Turn on email"),off:n("Turn off email"),isOnlyKept:c},d=w=>l`<a href="/settings/account">${w}</a>`,p=()=>l`
    <section class="card" aria-label=${n("By email")}>
      <h2>${n("By email")}</h2>
      ${c?l`<p class="note">${n("This server sends no mail. It only keeps it for its host, so none will reach your mailbox.")}</p>`:h}
      ${r.email_verified?wi(i,s,u):l`<p class="faint">
              ${Z("First add and confirm an address, under <link>Account</link>.",{link:d})}
            </p>`}
    </section>
  `,f=()=>l`
    <section class="card" aria-label=${n("To a webhook")}>
      <h2>${n("To a webhook")}</h2>
      <p class="faint">${n("For Discord, Slack or a program of your own.")}</p>
      ${br(o)}
    </section>
  `;return()=>l`
    <section class="card" aria-label=${n("On this device")}>
      <h2>${n("On this device")}</h2>
      ${Sr()?wi(a,s,m):l`<p class="faint">
              ${n("This browser cannot get push messages from this site. They need https, and on an iPhone, Trunkline added to the home screen.")}
            </p>`}
    </section>
    ${t==="none"||r.kid&&!r.email_verified?h:p()}
    ${r.kid?h:f()}
  `}var go=({id:e},t)=>y("PATCH /v1/me/channels/{channel_id}",{channel_id:e},t),fo=({types:e},t)=>e?.includes(t)??!0;function wi(e,t,{enable:s,on:o,off:r,isOnlyKept:a}){if(!e?.active)return l`
      ${a?h:l`<p class="faint">${n("Hear when it is your turn, even with Trunkline closed.")}</p>`}
      ${e?.last_error?l`<p>${Ln(e)}</p>`:h}
      <div class="actions">${$t(o,s,{kind:"primary"})}</div>
    `;let i=vt(async m=>{await zl(e,t,m.all("types")),V(n("Saved."))}),c=Object.entries(t).map(([m,u])=>kt(u,"types",{value:m,on:fo(e,m)}));return l`
    <p>${n("It is on.")} ${Ln(e,a)}</p>
    <div class="actions">
      ${$t(r,()=>go(e,{active:!1}))} ${vr(e)}
    </div>
    <details>
      <summary>${n("Choose what to hear of")}</summary>
      ${K(c,n("Save"),i,{kind:"tight"})}
    </details>
  `}async function zl(e,t,s){let o=(await F("GET /v1/me/channels",{})).find(({id:i})=>i===e.id)??e,r=Object.keys(t),a=r.filter(i=>s.includes(i)===fo(e,i)?fo(o,i):s.includes(i));await go(e,{types:a.length<r.length?a:null})}var Ql=[z(30*Yt,Je(30*Yt)),z(365*Yt,n("A year")),z(0,n("Until revoked"))],vi={public:{name:ut("scope","Watch"),hint:n("See only what is public, as a scoreboard does.")},read:{name:ut("scope","Read"),hint:n("See your games, secret cards too.")},play:{name:ut("scope","Play"),hint:n("Read, and take turns as you.")},organise:{name:ut("scope","Organise"),hint:n("Create and run your ladders and tournaments.")}};async function bi(){let[e,t]=await Promise.all([F("GET /v1/me/tokens",{}),F("GET /v1/me/devices",{})]),s=vt(async i=>{let{token:c}=await y("POST /v1/me/tokens",{},{name:i.text("name"),scopes:i.all("scopes"),expires_in_seconds:i.number("expires_in_seconds")||null});i.clear(),lr(n("Your new token"),c)}),o=Object.entries(vi).map(([i,{name:c,hint:m}])=>kt(c,"scopes",{value:i,on:i==="public",hint:m})),r=l`
    <div class="pair">
      ${Dt(n("Name"),"name")} ${zt(n("Lasts for"),"expires_in_seconds",Ql)}
    </div>
    ${ar(n("It may"),o)}
  `,a=i=>l`<a href="/docs" target="_blank">${i}</a>`;return()=>l`
    <section class="card" aria-label=${n("Personal tokens")}>
      <h2>${n("Personal tokens")}</h2>
      <p class="faint">
        ${Z("Give a program one of these, never your password. It then uses <docs>the API</docs>.",{docs:a})}
      </p>
      ${e.length?ht(e,Xl,""):h}
      ${K(r,n("Create token"),s)}
    </section>
    <section class="card" aria-label=${n("Signed-in devices")}>
      <h2>${n("Signed-in devices")}</h2>
      ${ht(t,tm,"")}
    </section>
  `}var ki=({last_used_at:e})=>e?n("Used {when}",{when:Te(e)}):n("Never used");function Xl(e){let{id:t,name:s,scopes:o,expires_at:r}=e,a=[q((o??[]).map(m=>vi[m]?.name??m)),ki(e),r&&n("Ends on {date}",{date:rt(r)})],i=()=>y("DELETE /v1/me/tokens/{token_id}",{token_id:t}),c={title:n("Revoke {name}?",{name:s}),text:n("A program that uses it stops working, and its webhooks are removed. This cannot be undone."),yes:n("Revoke")};return l`<div class="row">
    ${Ot(s,a.filter(Boolean).join(" · "))}
    ${x(n("Revoke"),()=>_t(c,vt(i)),{kind:"small",label:n("Revoke {name}",{name:s})})}
  </div>`}function tm(e){let{id:t,name:s,current:o}=e,r=()=>y("DELETE /v1/me/devices/{device_id}",{device_id:t});return l`<div class="row">
    ${Ot(s,o?n("This one"):ki(e))}
    ${o?h:$t(n("Sign out"),r,{kind:"small",label:n("Sign out {name}",{name:s})})}
  </div>`}var _i=Mn;async function xi(e){let t=await y("GET /v1/me/vacation",{}),{away_until:s,bank_seconds:o,max_seconds:r,refill_seconds_per_day:a}=t;Vt(e);let i={left:Je(o),most:Je(r)},c=s?n("Away until {when}",{when:Qo(s)}):n("Going away?");return()=>l`
    <section class="card">
      <h2>${c}</h2>
      <p>
        ${n("A vacation stops your clock in games where it holds a day or more, and rated ladders give you no new games. You can still take turns.")}
      </p>
      <label class="waiting">
        ${s?n("After this one you have {left} left, of at most {most}.",i):n("You have {left} left, of at most {most}.",i)}
        ${v("You earn a day for every day that you are not away.","You earn a day for every {count} that you are not away.",Math.round(Yt/a))}
        <progress value=${o/r}></progress>
      </label>
      ${em(t)}
    </section>
  `}function em({away_until:e,bank_seconds:t}){if(e){let r=()=>y("DELETE /v1/me/vacation",{});return l`<div class="actions">
      ${$t(n("I am back"),r,{kind:"primary"})}
    </div>`}if(t<_i)return l`<p class="note">
      ${n("The shortest vacation is an hour, so you must earn more first.")}
    </p>`;let s=vt(r=>y("PUT /v1/me/vacation",{},{seconds:r.seconds("seconds"),only_if_present:!0})),o=rr(n("Time away"),"seconds",{units:[Yt,Mn],min:_i,max:t,optional:!0,hint:n("Leave it empty to use all that you have. Coming back early returns the rest.")});return K(o,n("Start vacation"),s)}var sm=[["account",n("Account"),yi],["notifications",n("Notifications"),$i],["privacy",n("Privacy"),fi],["vacation",n("Vacation"),xi],["tokens",n("Tokens"),bi]],Ti=()=>sm.filter(([e])=>e!=="tokens"||!yt());async function yo({params:{section:e="account"},signal:t}){let[,s,o]=Ti().find(([i])=>i===e)??[];if(!s||!o)return Rt(404);if(!P())return Rt(401);let r=await o(t),a=Ti().map(([i,c])=>l`<a href="/settings/${i}" aria-current=${i===e?"page":h}
        >${c}</a
      >`);return{title:s,view:()=>l`
      <div class="narrow stack">
        <h1>${n("Settings")}</h1>
        <nav class="tabs" aria-label=${n("Settings")}>${a}</nav>
        ${r()}
      </div>
    `}}var Oi=n("This server sends no mail. If you forget your password, its host can reset it.");async function Si({query:e}){let t=async a=>{let i=!a.isOn("leave_games");await Yo(a.text("username"),a.exact("password"),{bringsGames:i}),Ys().catch(()=>{}),await Pi(e)},s=l`<a href="/forgot-password">${n("Forgot your password?")}</a>`,o=()=>[nm(),wo(),Qt("current"),P()?.guest?kt(n("The guest's games are not mine"),"leave_games",{hint:n("Then the guest resigns them, and is deleted.")}):h],r=Z("New here? <link>Sign up</link>",{link:Ii("/sign-up")});return $n(n("Sign in"),()=>K(o(),n("Sign in"),t,{beside:s}),r)}function nm(){let e=P();if(!e)return h;let t=e.guest?n("The games that you have played here as a guest come with you."):n("You are signed in as {name}. Signing in again signs that account out here.",{name:e.username});return l`<p class="note">${t}</p>`}async function Ai({query:e}){let{mail:t}=await Nt(),s=async a=>{await Do({username:a.text("username"),password:a.exact("password"),email:a.text("email")||null}),await Pi(e)},o=()=>{let a=P();if(a&&!a.guest)return l`
        <p>
          ${n("You already have an account, and are signed in as {name}.",{name:a.username})}
        </p>
        <div class="actions">
          <a class="button primary" href=${Ei(e)}>${n("Go on")}</a>
        </div>
      `;let i=l`
      <p class="faint">
        ${n("Play on any device, and join ladders.")} ${a?n("Your games come with you."):""}
      </p>
      ${wo()} ${Qt("new")}
      ${Dt(n("Email (optional)"),"email",{type:"email",autocomplete:"email",optional:!0,hint:t==="sent"?n("The only way to reset a forgotten password."):Oi})}
    `;return K(i,n("Sign up"),s,{isCheckedByServer:!0})},r=Z("Have an account? <link>Sign in</link>",{link:Ii("/sign-in")});return $n(n("Sign up"),o,P()?.guest===!1?h:r)}async function Mi(){let e=n("Reset your password"),t=l`<a href="/sign-in">${n("Back to signing in")}</a>`;if((await Nt()).mail!=="sent")return $n(e,()=>l`<p>${Oi}</p>`,t);let s=!1,o=async i=>{let c=i.text("username");await y("POST /v1/password-resets",{},c.includes("@")?{email:c}:{username:c}),s=!0},r=n("If that account has a confirmed address, a link is on its way. It works for an hour.");return $n(e,()=>s?l`<p role="status">${r}</p>`:K(wo(n("Username or email")),n("Send a link"),o),t)}var wo=(e=n("Username"))=>Dt(e,"username",{autocomplete:"username"}),Ii=e=>t=>l`<a href="${e}${location.search}">${t}</a>`,$n=(e,t,s)=>({title:e,tellsOfSigningOut:!0,view:()=>l`
    <div class="narrow slim stack">
      <h1>${e}</h1>
      <div class="card">${t()}</div>
      <p class="centred">${s}</p>
    </div>
  `});function Ei(e){let t=e.get("next")??"";return/^\/\w[\w%/.'-]*$/.test(t)?t:"/"}var Pi=e=>X(Ei(e),{replace:!0});async function Ci({signal:e}){let[t,s,o]=await Promise.all([U(),Ke("GET /v1/games",{status:"open",limit:50}),Ke("GET /v1/games",{visibility:"public",status:"running",limit:10})]);Vt(e);let r=yt()?n("Nobody in your groups is waiting. Open a table, and they can join it."):n("Nobody is waiting. Open a table, and others can join it."),a=()=>l`
    <h2>${n("Games to watch")}</h2>
    ${Ae(o.items,t,n("No public game is being played now."))} ${Ze(o)}
  `;return{title:n("Tables"),view:()=>l`
      <header class="heading">
        <h1>${n("Tables")}</h1>
        <a class="button primary" href="/new?public">${M("plus")}${n("Open a table")}</a>
      </header>
      ${Ae(s.items.filter(om),t,r)} ${Ze(s)}
      ${yt()?h:a()}
    `}}var om=e=>Qe(e)>0&&(e.visibility==="public"||e.you===null&&!Jt(e));var $o="drafts.",rm=60*Yt*1e3,vn=class{#t;#e;constructor(t){this.#t=`${$o}${P()?.id}.${t}`;for(let s of ds($o).map(o=>$o+o))Date.now()-et(s)?.at>rm&&st(s,null);this.#e=et(this.#t)?.values??{}}get(t){return this.#e[t]}set(t,s){this.#e[t]=s;let o={...et(this.#t)?.values,[t]:s},r=Object.values(o).every(a=>a===void 0);st(this.#t,r?null:{at:Date.now(),values:o})}};var Li=300,am=["game_unsealed","organiser_ruled","seat_moved"],bn=class e extends He{#t=[];#e=new Set;static async open(t,s){let o=new e(t,[],s,new vn(t.id));return[o.events]=await Promise.all([Ni(t.id,t.last_event_seq),o.isPlaying&&o.#o(),o.hasCompany&&o.fetchMessages(),o.#r()]),o.#i(),G.whenToldOf(t.id,o.#s,s),o.#n(Rs(t.id)).catch(Ge),o}get messages(){return this.#t.filter(({id:t})=>!this.#e.has(t))}async sendTurn(t){this.isSending||(Ns(this.game.id),await this.#n(Tr(this.game.id,{version:this.game.version,actions:t})))}async setPlan(t){this.plan=await y("PUT /v1/games/{game_id}/plan",this.where,{steps:t}),this.refresh()}refresh=this.#a(async()=>{this.accept(await y("GET /v1/games/{game_id}",this.where)),this.plan.status!=="none"&&await this.#s(),await this.#r()});#s=this.#a(async()=>{this.isPlaying&&await this.#o()});fetchMessages=this.#a(async()=>{let t={...this.where,after:this.#t.at(-1)?.id};this.#t.push(...await F("GET /v1/games/{game_id}/messages",t,1e3))});async#n(t){if(t){this.isSending=!0;try{this.accept(await t)}catch(s){throw s instanceof H&&await this.refresh(),s}finally{this.isSending=!1,E()}}}async#o(){this.plan=await y("GET /v1/games/{game_id}/plan",this.where)}async#r(){let{status:t,state:s,version:o,sealed:r}=this.game;if(this.secrets||!s||t==="running"||r)return;let a={...this.where,version:o};this.secrets=(await y("GET /v1/games/{game_id}/versions/{version}",a)).secrets}#i(){Go({connect:(s,o)=>ys("GET /v1/games/{game_id}/stream",{...this.where,after:s},o),onItem:s=>{if(s.type==="game_restored")return wt();if(s.type==="seat_moved"&&s.seat===this.game.you)return wt();this.events.push(s);for(let r of this.listeners)r(s);s.type==="message_sent"&&this.mySeat&&this.fetchMessages(),s.type==="message_removed"&&this.#e.add(s.data.message_id);let o=s.seq>this.game.last_event_seq||s.afterwards?.status!=="running";(s.afterwards&&o||am.includes(s.type))&&this.refresh(),E()},onResume:()=>Promise.all([this.refresh(),this.#s()]),onRefusal:wt},String(this.game.last_event_seq),this.signal)}#a(t){return Pt(()=>ot(t,this.signal).then(E,Ge))}};async function Ni(e,t){let s=String(Math.max(0,t-Li)),o={game_id:e,after:s,limit:Li},{items:r}=await y("GET /v1/games/{game_id}/events",o),a=r.filter(({seq:c})=>c<=t),[i]=a;return i?.type!=="game_restored"?a:[...await Ni(e,i.data.last_seq),...a]}function Ge(e){if(!(e instanceof H||e instanceof DOMException))throw e}var im={host:n("Chat is switched off on this server."),competition:n("The organiser has switched chat off.")},vo=[];async function bo(e,t){try{await y("POST /v1/games/{game_id}/messages",e.where,t)}catch(s){throw s instanceof H&&s.status===409&&await e.refresh(),s}}function Ri(e){let{chat:t,chat_off_by:s}=e.game;if(t==="off")return l`<p class="note">${cm(s)}</p>`;vo.length||lm(e.signal);let o=({key:r,text:a})=>x(a,()=>bo(e,{phrase:r}).then(e.fetchMessages),{kind:"small"});return l`
    <p class="faint">
      ${yt()?n("Choose something to say."):n("A child is at this table, so everyone uses set phrases.")}
    </p>
    <div class="phrases" role="group" aria-label=${n("Phrases")}>${vo.map(o)}</div>
  `}function cm(e){return e!=="you"?im[e??""]??n("Chat is off at this table."):l`<span
    >${Z("You have switched chat off, under <link>Privacy</link>.",{link:s=>l`<a href="/settings/privacy">${s}</a>`})}</span
  >`}var lm=e=>ws("phrases",async()=>{vo=(await ot(()=>y("GET /v1/phrases",{}),e)).items,E()}).catch(Ge);var mm=300,kn=class{constructor(t){this.live=t,this.memory=`chat.${P()?.id}.${t.game.id}`,this.readThrough=Number(et(this.memory))}get unread(){let{messages:t,game:s}=this.live;return t.filter(({id:o,seat:r})=>+o>this.readThrough&&r!==s.you).length}view(){let{messages:t,drafts:s}=this.live,o=Number(t.at(-1)?.id??0);o>this.readThrough&&st(this.memory,this.readThrough=o);let r=({target:i})=>s.set("chat",i.value||void 0),a=l`<input
      name="text"
      aria-label=${n("Message")}
      placeholder=${n("Say something")}
      .value=${hs(s.get("chat")??"")}
      @input=${r}
      autocomplete="off"
      enterkeyhint="send"
      maxlength="1000"
      required
    />`;return l`
      <div class="feed" role="log" aria-label=${n("Messages")} tabindex="0">
        <div>
          ${t.length?gt(t.slice(-mm),({id:i})=>i,i=>um(i,this.live.game.you)):l`<p class="faint">${n("Only the players see what is said here.")}</p>`}
        </div>
      </div>
      ${this.live.game.chat==="free"?K(a,n("Say"),i=>this.#t(i),{kind:"inline"}):Ri(this.live)}
    `}async#t(t){let s=t.text("text");s&&await bo(this.live,{text:s}),this.live.drafts.get("chat")===t.exact("text")&&this.live.drafts.set("chat",void 0),this.live.fetchMessages()}},um=({seat:e,username:t,text:s,at:o},r)=>l`
  <div class="message">
    ${bt(e)}
    <p>
      <b><bdi>${e===r?n("You"):Ts(t)}</bdi></b>
      <small aria-live="off">${Te(o)}</small>
    </p>
    <p class="said" dir="auto" .textContent=${s}></p>
  </div>
`;var dm=100,Bi=({story:e,lines:t})=>l`
  <div class="feed" role="group" aria-label=${n("The latest moves")} tabindex="0">
    <ol class="log">
      ${e.slice(-dm).map(s=>{let{seat:o,text:r,isUndone:a}=s;return l`<li
          class="${o===null?"milestone":""} ${t.includes(s)?"new":""}"
        >
          ${o===null?h:bt(o)}
          ${a?l`<s>${r}</s> <small>${n("taken back")}</small>`:l`<span>${r}</span>`}
        </li>`})}
    </ol>
  </div>
`;var us=(e,t,s)=>l`<a class="button" href=${e}>${M(t)}${s}</a>`;function Yi(e,t,s){let{game:o}=e;return l`
    <div class="menu">
      <div class="actions">
        ${us(`/rules/${t.key}`,"book-open",n("Rules"))}
        ${us(`/learn/${t.key}`,"lightbulb",n("Learn to play"))}
        ${us(`/games/${o.id}/replay`,"history",n("Replay"))}
        ${o.ladder_id?us(`/ladders/${o.ladder_id}`,"trophy",n("Ladder")):h}
        ${o.tournament_id?us(`/tournaments/${o.tournament_id}`,"trophy",n("Tournament")):h}
        ${e.isPlaying?[ra(e,s),fm(e,s)]:h}
      </div>
      <ul class="plain">
        ${o.seats.map(r=>{let a=dt(o,r.seat),i=r.time_outs?v("{count} time-out","{count} time-outs",r.time_outs):"";return l`<li>
            ${r.username?l`<a href=${fs(r.username)}>${a}</a>`:a}
            <small>${ie(r)??i}</small>
          </li>`})}
      </ul>
      ${ko(o,t)}
    </div>
  `}var ko=(e,t)=>mr([[n("Clock"),Xo(e.clock)],[n("If it runs out"),pm(e.time_outs_to_forfeit)],[n("Take-backs"),e.allows_take_backs?n("Allowed, unless something hidden has been seen since"):n("Not allowed")],[n("Who can watch"),hm(e)],...Zo(t,e.options),...e.seeded?[[n("Deal"),n("May be known: chosen, or restored from a backup")]]:[]]);function hm({sealed:e,visibility:t,creator_id:s}){return e?n("Only the players, until the round ends"):t==="public"?n("Anyone"):s?n("Only the players"):n("Only members and organisers")}var pm=e=>v("You forfeit","A bot plays that turn. After {count} times you forfeit",e);function fm(e,t){let s={title:n("Resign this game?"),text:e.game.seats.length>2?n("You will rank below everyone who stays. If others play on, a bot takes your seat."):n("The game ends, and you lose it."),yes:n("Resign")},o=async()=>{e.accept(await y("POST /v1/games/{game_id}/resign",e.where)),t()};return x(n("Resign"),()=>_t(s,o),{icon:"flag"})}var _o=({tournament_id:e,cancel_reason:t})=>!!e||t==="reseated";async function Di(e){let t={},s=Pt(async()=>{let{game:r}=e;r.status==="running"||!_o(r)||!e.mySeat||(G.whenAnyComes(o,e.signal),t=await(r.tournament_id?gm(r.tournament_id,r):ym(r)),E())}),o=()=>{ot(s,e.signal).catch(()=>{})};return e.listeners.push(({type:r})=>{(r==="game_finished"||r==="game_cancelled")&&e.refresh().then(o)}),await s(),{view(){let{game:r}=e,{note:a,gameId:i}=t,c=r.cancel_reason==="reseated",m=l`<a class="button primary" href="/games/${i}"
        >${c?n("The new game"):n("Next game")}</a
      >`,u=l`<a class="button ${i?"":"primary"}" href=${qt(r)}
        >${r.tournament_id?n("Tournament"):n("Ladder")}</a
      >`;return l`
        ${a?l`<p class="note" role="status">${a}</p>`:h}
        ${nt(i,l`<div class="actions">${i?m:h}${u}</div>`)}
      `}}}async function gm(e,t){let{your_game_id:s,you:o,status:r}=await y("GET /v1/tournaments/{tournament_id}",{tournament_id:e});return s&&s!==t.id?{gameId:s}:r==="finished"?{note:n("The tournament has finished.")}:r!=="running"?{}:o?.status==="active"?{note:n("Any next game will show here.")}:{note:n("You are no longer in the tournament.")}}async function ym(e){let t={ladder_id:e.ladder_id??"",mine:!0,status:"running"},s=({account_id:a})=>e.seats.some(i=>i.account_id===a),{items:o}=await y("GET /v1/games",t);return{gameId:o.find(a=>a.created_at>e.created_at&&a.seats.every(s))?.id}}var[wm,$m]=["(min-width: 900px) and (min-height: 600px)","Escape"],xo=()=>matchMedia(wm).matches,_n=class{#t=null;constructor(t,s){this.usual=t,s.addEventListener("abort",()=>be(this.close))}open(t){this.#t=t,xo()||Ve(this.close),E()}isOpen(t){return this.#t===t}close=()=>{this.#t=null,be(this.close),E()};tab(t){let s=this.#e===t,o=s?0:t.unread?.()??0,r=o?v("{panel}, {count} unread","{panel}, {count} unread",o,{panel:t.name}):t.name,a=()=>this.isOpen(t)?this.close():this.open(t);return l`<span class="tab">
      ${J(t.icon,r,a,{pressed:s})}
      ${o?l`<span class="count" aria-hidden="true">${o}</span>`:h}
    </span>`}view(){let t=this.#e;if(!t)return h;let s=o=>o.key===$m&&this.close();return l`
      <section class="panel" aria-label=${t.name} @keydown=${s}>
        <header>
          <h2>${t.name}</h2>
          ${J("x",n("Close"),this.close)}
        </header>
        ${t.view()}
      </section>
    `}get hidesTheBoard(){return this.#t!==null&&!xo()}get#e(){return this.#t??(xo()?this.usual():null)}};async function Wi(e){let t=null,s=e.game.rematch_id,o=Pt(async()=>{!s||!e.mySeat||(G.whenAnyComes(r,e.signal),t=await y("GET /v1/games/{game_id}",{game_id:s}),E())}),r=()=>{ot(o,e.signal).catch(()=>{})};e.listeners.push(u=>{u.type==="rematch_offered"&&(s=u.data.game_id,r())}),await o();let a=u=>()=>u().finally(o),i=u=>X(`/games/${u.id}`),c=x(n("Rematch"),a(()=>y("POST /v1/games/{game_id}/rematch",e.where).then(i)),{kind:"primary"});function m(u){let d=l`<a class="button primary" href="/games/${u.id}"
      >${n("Go to the rematch")}</a
    >`,p=a(()=>Ps(u));if(u.status==="cancelled")return[n("The rematch is off. {reason}.",{reason:As(u)}),c];if(u.status==="finished")return[n("The rematch has been played."),d];if(u.status==="running")return[n("The rematch has started."),d];if(!Jt(u))return[n("The rematch waits for {names}.",{names:q(Ms(u))}),d,x(ze(u)?n("Call it off"):n("Decline"),p)];let f=u.seats.find($=>$.account_id===u.creator_id)?.username??"",w=a(()=>Es(u).then(i));return[`${n("{name} offers a rematch.",{name:f})} ${Is(u)}`,x(n("Accept"),w,{kind:"primary"}),x(n("Decline"),p)]}return{view(){if(!e.mySeat||e.game.status==="running"||s&&!t)return h;if(!e.game.allows_rematch)return h;let[u,...d]=t?m(t):["",c];return l`
        ${u?l`<p class="note" role="status">${u}</p>`:h}
        ${nt(u,l`<div class="actions">${d}</div>`)}
      `}}}function ji(e,t){let s=e.annulled?null:e.result,o=e.you!==null&&s&&En(e)[e.you]===1,r=e.result?n("The game counts for nothing."):n("The game has no result.");return l`
    <section class="ending ${o?"won":""}" aria-label=${n("Result")}>
      <h2 role="status">${o?M("trophy"):h}${Ss(e)}</h2>
      ${e.sealed?l`<p class="faint">${n("Other tables are still playing these deals. The hidden cards and the review open when the round ends.")}</p>`:h}
      ${s?vm(e,s,t):l`<p>${r} ${or(e)}</p>`}
    </section>
  `}function vm(e,{reason:t},s){let{correction:o}=e,r=En(e),a=s.resultColumns(e,e.state),i=e.seats.toSorted((c,m)=>r[c.seat]-r[m.seat]);return l`
    <p class="faint">${nr(e,t)} ${s.resultNote?.(e,e.state)}</p>
    ${o?l`<p>${ee("result_corrected",o.reason)}</p>`:h}
    <table>
      <thead>
        <tr>
          <th>${n("Place")}</th>
          <th>${n("Player")}</th>
          ${a.map(({heading:c})=>l`<th class="number">${c}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${i.map(c=>l`<tr>
              <td>${xs(r[c.seat])}</td>
              <th scope="row">${dt(e,c.seat)} <small>${ie(c)}</small></th>
              ${a.map(({cells:m})=>l`<td class="number">${m[c.seat]}</td>`)}
            </tr>`)}
      </tbody>
    </table>
  `}async function xn(e){let t={title:e.title,key:e.options.map},[s,o]=await Promise.all([U(),qo(e),Ws(t)]),[r,a]=[s.find(({key:i})=>i===e.title),re[e.title]];if(r&&a)return{title:r,client:a,map:o};throw new H({status:400,detail:n("This game has no board here. Try reloading the page.")})}async function To(e){if(P()?.guest??!0)return;let{last_notification_id:t}=await y("GET /v1/me/overview",{}),s=String(Math.max(0,Number(t)-ve)),{items:o}=await y("GET /v1/me/notifications",{after:s,limit:ve});return o.findLast(({type:r,game_id:a})=>r==="player_substituted"&&a===e)}var Hi=({text:e})=>n("The organiser has given your seat to a substitute. Reason: {reason}",{reason:e??""}),Gi=(e,t="")=>l`<a class="button ${t}" href=${qt(e)}
    >${e.tournament_id?n("Tournament"):n("Ladder")}</a
  >`,Fi=e=>l`
  <div class="note compact">
    <span role="alert">${Hi(e)}</span>${Gi(e,"small")}
  </div>
`,Ui=e=>bs(n("You no longer have this seat"),`${n("Only its players can open this game until the round ends.")} ${Hi(e)}`,Gi(e,"primary"));async function qi({params:{code:e},signal:t}){let[s,o]=await Promise.all([y("GET /v1/join/{code}",{code:e}).catch(bm),U()]);if(!s)return bs(n("This link is no longer open"),n("Its game has started, its table has closed, or it was not copied whole. If you took a seat, look among your games."),P()?h:l`<a class="button" href=${Et("/sign-in")}
            >${n("Sign in, if it is for your group")}</a
          >`);let r=o.find(({key:c})=>c===s.title),a=()=>X(`/games/${s.id}`,{replace:!0});(s.you!==null||Jt(s))&&!t.aborted&&a(),s.status==="open"&&Vt(t);let i=async()=>{await Lt(),await y("POST /v1/join/{code}",{code:e}).catch(km),await a()};return{title:n("An invitation"),view:()=>Vi(s,r,i)}}function bm(e){if(e instanceof H&&e.status===404)return null;throw e}async function km(e){throw await wt(),e}function Ki({game:e,mySeat:t},s,o){if(e.status!=="open"||!t)return Vi(e,s,async()=>{await Lt(),await Es(e),await X(location.pathname)});let r={date:rt(e.expires_at??""),names:q(Ms(e))},a=Qe(e)||Jt(e)?n("The game starts when every seat is taken. The table is open until {date}.",r):n("Waiting for {names} to accept. The table is open until {date}.",r),i=l`<section class="card talk">
    <h2>${n("Chat")}</h2>
    ${o.view()}
  </section>`;return Ue(e,s,a,_m(e),i)}function Vi(e,t,s){let o=l`<a class="button" href="/new?title=${t.key}">${n("Start another")}</a>`;if(ur(e)){let i=n("This table closed before its game began. {reason}.",{reason:As(e)});return Ue(e,t,i,Fe(o))}if(e.status!=="open"){let i=e.status==="running"?n("Every seat was taken, and the game has started."):n("This table's game is over."),c=l`<a class="button primary" href="/games/${e.id}">${n("See the game")}</a>`;return Ue(e,t,i,Fe(c,o))}let r=l`<p class="faint">${Is(e)}</p>`;if(Jt(e)){let i=x(n("Decline"),()=>Zi(e)),c=Fe(x(n("Accept"),s,{kind:"primary"}),i);return Ue(e,t,n("A seat is kept for you."),[r,c])}if(!Qe(e))return Ue(e,t,n("Every seat is taken, or kept for someone."),Fe(o));let a=Z("You will play as a guest. Or <link>sign in</link> first.",{link:i=>l`<a href=${Et("/sign-in")}>${i}</a>`});return Ue(e,t,n("This table has room for you."),[r,Fe(x(n("Take a seat"),s,{kind:"primary"})),P()?h:l`<p class="faint">${a}</p>`])}var Zi=e=>Ps(e).then(()=>X("/"));function _m(e){let t=e.join_url&&`${location.origin}/join/${e.join_url.split("/").at(-1)}`,s=ze(e)?{title:n("Call off this table?"),text:n("It closes for everyone, and its link and invitations stop working."),yes:n("Call off")}:{title:n("Leave this table?"),text:t?n("Someone else can then take your seat."):n("If everyone here was invited by name, the table closes for all of them."),yes:n("Leave")},o=()=>navigator.share({url:t??""}).catch(()=>{}),r=ze(e)?n("Call off the table"):n("Leave");return l`
    ${t?l`<h2>${n("Invite with this link")}</h2>
            ${ir(n("Invitation link"),t)}`:h}
    ${Fe(t&&"share"in navigator?x(n("Share"),o,{kind:"primary"}):h,x(r,()=>_t(s,()=>Zi(e))))}
  `}var Fe=(...e)=>l`<div class="actions">${e}</div>`;function xm(e,{status:t}){return t==="declined"?n("Declined"):e.status!=="open"||t==="open"?"":t==="invited"?n("Invited"):n("Ready")}var Ue=(e,t,s,o,r)=>l`
  <div class="narrow stack">
    <header>
      <h1>${t.name}</h1>
      <p class="faint" role="status">${s}</p>
    </header>
    <section class="card">
      <ul class="plain spread" aria-label=${n("Seats")}>
        ${e.seats.map(a=>l`<li>${dt(e,a.seat)}<small>${xm(e,a)}</small></li>`)}
      </ul>
      ${o}
    </section>
    ${r}
    <section class="card">
      <h2>${n("At this table")}</h2>
      ${ko(e,t)}
      <a href="/rules/${t.key}">${n("Read the rules")}</a>
      <a href="/learn/${t.key}">${n("New to it? Learn by playing")}</a>
    </section>
  </div>
`;var Ji=(e,t)=>[Tm(e),Om(e),Sm(e),Am(e,t)],zi=({events:e})=>e.filter(t=>t.type==="organiser_ruled");function Tm(e){if(!e.game.clocks_paused||e.game.status!=="running")return h;let t=zi(e).findLast(({data:s})=>s.ruling==="clocks_paused")?.data.reason;return l`<div class="note compact">
    <span role="status"
      >${n("The clocks are paused, but you can play on.")}
      ${t?n("Reason: {reason}",{reason:t}):""}</span
    >
  </div>`}function Om(e){let{game:t,mySeat:s,drafts:o}=e,r=zi(e).at(-1);if(!r||!s)return h;let{ruling:a,reason:i}=r.data,c=a==="clocks_paused"||a==="result_corrected",m=t.status==="running"?s.last_turn_seq:0;return c||r.seq<=Math.max(m,o.get("ruling-seen")??0)?h:Oo(ee(a,i),()=>o.set("ruling-seen",r.seq),"")}var Oo=(e,t,s="warning")=>l`
  <div class="note compact ${s}">
    <span role="alert">${e}</span>${J("x",n("Dismiss"),t)}
  </div>
`;function Sm({game:e}){let t=Or(e.id);return t?Oo(t,()=>Ns(e.id)):h}function Am({game:e,isPlaying:t,drafts:s},{lines:o}){let r=o.filter(({seq:m,events:u})=>u[0].type==="timed_out"&&m>(s.get("time-out-seen")??0)),a=(r.find(m=>m.seat===e.you)??r.at(-1))?.seat??-1;if(!t||e.seats[a]?.status!=="playing")return h;let i=e.time_outs_to_forfeit-e.seats[a].time_outs,c=a===e.you?v("Your time ran out, so a bot played your turn. If it runs out once more, you forfeit.","Your time ran out, so a bot played your turn. If it runs out {count} more times, you forfeit.",i):v("{name} ran out of time, so a bot played for them. Once more, and they forfeit.","{name} ran out of time, so a bot played for them. {count} more times, and they forfeit.",i,{name:N(e,a)});return Oo(c,()=>s.set("time-out-seen",r[r.length-1].seq))}async function Qi(e){try{return await Mm(e)}catch(t){let o=t instanceof H&&t.status===404&&await To(e.params.id);if(!o)throw t;return Ui(o)}}async function Mm({params:e,signal:t}){let[s]=await Promise.all([y("GET /v1/games/{game_id}",{game_id:e.id}),U()]),[{title:o,client:r,map:a},i]=await Promise.all([xn(s),bn.open(s,t)]),c=!i.mySeat&&i.events.some(({type:I})=>I==="seat_moved"),[m,u,d]=await Promise.all([Wi(i),Di(i),c&&To(s.id)]),p=r.play(i,a),[f,w]=[new kn(i),new Ne(i,r,a)],$={name:n("Chat"),icon:"message-circle",view:()=>f.view(),unread:()=>f.unread},g={name:n("Moves"),icon:"history",view:()=>Bi(w)},T={name:n("Game menu"),icon:"ellipsis-vertical",view:()=>Yi(i,o,O.close)},O=new _n(()=>i.hasCompany&&i.game.chat!=="off"?$:g,t);i.listeners.push(({type:I})=>{["game_finished","game_cancelled"].includes(I)&&(O.isOpen(T)&&O.close(),O.hidesTheBoard&&V(n("The game is over.")))});let Y=()=>l`
    ${ji(i.game,r)} ${p.dock()}
    <div class="actions closing">
      ${_o(i.game)?u.view():m.view()}
      <a class="button" href="/games/${i.game.id}/replay"
        >${i.game.result&&!i.game.sealed?n("Review"):n("Replay")}</a
      >
    </div>
  `;function k(){let{game:I}=i,j=[i.hasCompany?O.tab($):h,O.tab(g),O.tab(T)];return l`
      <div class="table ${I.status==="running"?"":"over"}">
        ${Ce(...Im(I),Zt(o),ks(o,I),[Em(I),j])}
        <div class="banners">
          ${d?Fi(d):h} ${oa(i)}
          ${Ji(i,w)}
        </div>
        ${O.view()} ${Le(I,I.state,I.waiting_on,r)}
        ${w.view(()=>O.open(g))} ${ps(()=>Pe(p.scene(w.news)))}
        <section class="dock" aria-label=${n("Your move")}>
          ${I.status==="running"?p.dock():Y()}
        </section>
        ${p.overlay?.()}
      </div>
    `}return{title:o.name,get fullScreen(){return i.game.state!==null},async tellsOf({type:I,game_id:j,tournament_id:b}){return I==="round_started"?i.game.status!=="running"&&i.mySeat!==null&&b===i.game.tournament_id:I!=="invited"?!1:(await i.refresh(),j===i.game.rematch_id)},view:()=>i.game.state?k():Ki(i,o,f)}}var Im=({tournament_id:e})=>e?[`/tournaments/${e}`,n("Back to the tournament")]:["/",n("My games")];function Em(e){let t=zn(e);if(!t.length)return h;let s=v("{count} other game waits for you","{count} other games wait for you",t.length);return l`<span class="tab">
    <a
      class="button quiet square"
      href="/games/${t[0].id}"
      aria-label=${s}
      title=${s}
    >
      ${M("layers")}
    </a>
    <span class="count" aria-hidden="true">${t.length}</span>
  </span>`}var Pm=700,Cm=(e,t)=>W(Math.round(100*e)-Math.round(100*(e-t)),1,99)/100,Tn=class{#t=null;constructor(t,s,o,r){this.game=t,this.signal=s,this.show=o,this.inWords=r}get isAskedFor(){return this.#t!==null}turnAt(t){return this.#e.flatMap(({seat:s,costliest:o})=>o.map(r=>({...r,seat:s}))).find(s=>s.version===t)}verdict(t){let s=this.turnAt(t);if(!s)return h;let{seat:o,played:r,better:a,win_chance:i,cost:c,trust:m}=s,u={high:n("Better"),medium:n("Probably better"),low:n("Perhaps better")}[m],d=(p,f,w,$)=>l`
      <p class=${p}>
        <b>${f}</b> <span>${this.inWords(w)}</span>
        <small>${n("{chance} to win",{chance:_s($)})}</small>
      </p>
    `;return l`<div class="verdict" role="status">
      ${dt(this.game,o)} ${d("played",n("Played"),r,i-c)}
      ${d("better",u??n("Better"),a,i)}
    </div>`}view(t){let s=this.#t;if(this.game.status!=="finished")return h;if(this.game.sealed)return l`<small
        >${n("Other tables are still playing these deals. The hidden cards and the review open when the round ends.")}</small
      >`;if(!s){let o=async()=>{await this.ask();let[r]=this.#e.flatMap(a=>a.costliest);r&&this.show(r.version)};return x(n("Review with the coach"),o,{icon:"lightbulb"})}return s.status!=="ready"?l`<label class="waiting">
        ${n("The coach is going over the game…")} <progress value=${s.progress}></progress>
        <small
          >${n("On a busy server this can take minutes. You can leave, and ask again later.")}</small
        >
      </label>`:l`<section class="review" aria-label=${n("The costliest turns")}>
      <small>${n("The turns that lost most of the chance to win:")}</small>
      ${this.#e.map(o=>this.#s(o,t))}
    </section>`}async ask(){let t={game_id:this.game.id};for(await Lt(),this.#t=await y("POST /v1/games/{game_id}/review",t);this.#t.status==="pending";){E(),await Ct(Pm),this.signal.throwIfAborted();let s=()=>y("GET /v1/games/{game_id}/review",t);this.#t=await ot(s,this.signal)}if(this.#t.status==="ready")return E();throw this.#t=null,new H({status:500,detail:n("The coach could not finish. Ask again.")})}get#e(){let t=({seat:s})=>+(s===this.game.you);return(this.#t?.status==="ready"?this.#t.players:[]).toSorted((s,o)=>t(o)-t(s))}#s({seat:t,costliest:s},o){let r=s.map(({version:a,cost:i,win_chance:c})=>x(n("Turn {number}: −{loss}",{number:a,loss:Jo(Cm(c,i))}),()=>this.show(a),{kind:"small",pressed:a===o}));return l`<div class="actions">
      ${dt(this.game,t)}
      ${r.length?r:l`<small>${n("The coach found nothing to improve.")}</small>`}
    </div>`}};var Lm=900,Nm=400;async function Xi({params:e,query:t,signal:s}){let o={game_id:e.id},r=await y("GET /v1/games/{game_id}",o),a=W(Math.trunc(Number(t.get("turn")))||1,1,r.version),i=C=>y("GET /v1/games/{game_id}/versions/{version}",{...o,version:C}),[{title:c,client:m,map:u},d,p]=await Promise.all([xn(r),F("GET /v1/games/{game_id}/events",o,1e3),i(a)]),f=new Map([[a,p]]),w=Us(r,d,m,u),[$,g]=[a,p],T=null,O=Pt(async()=>{let C=$;g=f.get(C)??await ot(()=>i(C),s),f.set(C,g),E()}),Y=Pt(async()=>{let C=`?turn=${$}${b.isAskedFor?"&review":""}`;s.aborted||history.replaceState(history.state,"",C),await Ct(Nm)});function k(C){return $=W(C,1,r.version),Y(),E(),O().catch(It=>s.aborted||Promise.reject(It))}function I(C){T=null,k(C)}async function j(){let C=T={};for($===r.version&&($=0);T===C&&$<r.version&&!s.aborted;)await k($+1),await Ct(Lm);T===C&&(T=null),E()}let b=new Tn(r,s,I,C=>m.turnInWords(u,C));t.has("review")&&P()&&!r.sealed&&b.ask().catch(Ge);let L=()=>l`
    <div class="actions transport">
      ${J("chevron-left",n("Previous turn"),()=>I($-1),{repeats:!0})}
      ${T?J("pause",ut("replay","Pause"),()=>I($)):J("play",ut("replay","Play"),()=>{j()})}
      ${J("chevron-right",n("Next turn"),()=>I($+1),{repeats:!0})}
      <input
        type="range"
        aria-label=${n("Turn")}
        min="1"
        max=${r.version}
        .value=${hs(String($))}
        @input=${({target:C})=>I(+C.value)}
      />
      <small>${n("{number} of {total}",{number:$,total:r.version})}</small>
    </div>
  `;function _(C){let It=d.filter(Q=>["resigned","forfeited"].includes(Q.type)&&Q.version>C),mt=r.seats.map(Q=>It.some(ae=>ae.seat===Q.seat)?{...Q,status:"playing"}:Q);return{...r,seats:mt}}function D(){let{state:C,secrets:It,version:mt,waiting_on:Q}=g,ae=b.turnAt(mt),Ao=ae?[]:w.filter(ge=>ge.events[0].version===mt),oc=Ao.flatMap(ge=>ge.events.map(Sn=>({event:Sn,delay:0}))),Mo={game:r,state:C,secrets:It,news:oc,verdict:ae},rc=l`<p class="caption" aria-live=${T?"off":"polite"}>
      ${Ao.map(({text:ge,isUndone:Sn})=>Sn?n("{turn} It was taken back later.",{turn:ge}):ge).join(" ")}
    </p>`;return l`
      <div class="table replay">
        ${Ce(`/games/${r.id}`,n("Back to the game"),Zt(c),ks(c,r),null)}
        ${Le(_(mt),C,Q,m)}
        ${ps(()=>Pe(m.scene(u,Mo)))}
        <section class="dock" aria-label=${n("Replay")}>
          ${ae?b.verdict(mt):rc}
          <div class="more">${b.view(mt)} ${m.details(u,Mo)}</div>
          ${L()}
        </section>
      </div>
    `}return{title:n("Replay of {title}",{title:c.name}),fullScreen:!0,view:D}}var tc={"/":za,"/new":ui,"/tables":Ci,"/join/:code":qi,"/games/:id":Qi,"/games/:id/replay":Xi,"/ladders":lt("openLadders"),"/ladders/new":lt("openNewLadder"),"/ladders/:id":lt("openLadder"),"/ladders/:id/organise":lt("openOrganising"),"/ladders/:id/members/:username":lt("openMember"),"/tournaments":lt("openTournaments"),"/tournaments/new":lt("openNewTournament"),"/tournaments/:id":lt("openTournament"),"/tournaments/:id/settings":lt("openTournamentSettings"),"/tournaments/:id/organise":lt("openTournamentOrganising"),"/players/:username":di,"/inbox":mi,"/settings":yo,"/settings/:section":yo,"/admin":lt("openAdmin"),"/admin/:section":lt("openAdmin"),"/admin/:section/:item":lt("openAdmin"),"/rules/:title":pi,"/learn/:title":Ja,"/sign-in":Si,"/sign-up":Ai,"/forgot-password":Mi};var Rm=$s("icons/icon.svg"),On={"/ladders":n("Ladders"),"/tournaments":n("Tournaments")},So=!1;ye(()=>So=!1);function ec(){let{page:e,key:t,isLoading:s}=An(),o=G.gamesAwaitingMe().length,r=e?n("{page} · Trunkline",{page:e.title}):n("Trunkline");return document.title=o?`(${o}) ${r}`:r,l`
    ${e&&!e.fullScreen?Ym(o):h}
    <div class="loading" ?hidden=${!s}></div>
    <main class=${e?.fullScreen?"full-screen":"page"} tabindex="-1">
      ${e&&location.pathname in On?Dm():h}
      ${nt(t,e?.view())}
    </main>
    <div class="notices" role="status">
      ${Ho()?l`<p class="toast">${M("wifi-off")} ${n("Reconnecting…")}</p>`:h}
      ${Io()&&!So&&!e?.tellsOfSigningOut?Bm():h}
      ${Uo()}
    </div>
  `}async function sc(e){let t=Kt(e),s=t!==location.pathname&&await ii(e);s&&(await An().page?.tellsOf?.(e)||V(s,t))}function Bm(){let e=()=>{So=!0,E()};return l`<p class="toast">
    <span>${n("You have been signed out.")}</span>
    <a href=${Et("/sign-in")}>${n("Sign in")}</a>
    <button aria-label=${n("Dismiss the message")} @click=${e}>${M("x")}</button>
  </p>`}function Ym(e){return l`
    <header class="masthead">
      <a class="brand" href="/"
        ><img src=${Rm} alt="" width="32" height="32" />${n("Trunkline")}</a
      >
      <nav aria-label=${n("Main")}>
        ${qe("/","house",n("Play"),e)} ${qe("/tables","users",n("Tables"))}
        ${qe("/ladders","trophy",n("Compete"))}
        ${P()?[qe("/inbox","bell",n("Inbox"),G.unread),qe("/settings","settings",n("Settings"))]:qe("/sign-in","user",n("Sign in"))}
      </nav>
    </header>
  `}var Dm=()=>l`
  <nav class="tabs" aria-label=${n("Ways to compete")}>
    ${Object.entries(On).map(([e,t])=>l`<a href=${e} aria-current=${e===location.pathname?"page":h}>${t}</a>`)}
  </nav>
`;function qe(e,t,s,o=0){let r=`/${location.pathname.split("/")[1]}`,a=r===e||r in On&&e in On;return l`
    <a href=${e} aria-current=${a?"page":h}>
      ${M(t)}<span>${s}</span>
      ${o?l`<span class="count">${o>99?"99+":o}</span>`:h}
    </a>
  `}var Wm=1e3;Wn();Ko();Po(ec);var nc=Vo(tc);Fo(sc);xr();ye(({here:e})=>e?E():wt());addEventListener("resize",E);setInterval(()=>document.hidden||Co(),Wm);nc.then(()=>P()&&$e()).then(E,()=>{});nc.then(jm).then(Ys).catch(()=>{});async function jm(){let e="/service-worker.js",{trustedTypes:t}=window,s=t?.createPolicy("service-worker",{createScriptURL:()=>e});await navigator.serviceWorker.register(s?.createScriptURL("")??e)}
